import { wordSet } from "../text.ts";

/** Common first names. They settle the doubtful places; a rarer name is still found by the words round it. */
export const GIVEN_NAMES = wordSet(`
  aaliyah aaron abbie abby abdul abigail ada adam addison adrian ahmed aidan aiden aisha alan albie alejandro alex
  alexander alexis alfie ali alice alicia alvaro amara amber amelia amelie amir amy ana andrea andrew andy angus anna
  annie anthony antoine anya aoife archie aria arjun arlo arthur asher ashley aubrey audrey austin ava avery bella ben
  benjamin beth bethany billy blake bobby brandon brayden brian brianna brody brooklyn caitlin caleb callum cameron camila
  camille carlos carmen carson charles charlie charlotte chloe chris clara cody cole colton connor daisy dan daniel
  daniela danny darcy david declan destiny diego dominic dylan eddie eden edward elena eli elias elijah eliza elizabeth
  ella ellie elliot elsie emilia emily emma enzo eric erin esme ethan eva evan eve evelyn evie ewan ezra fatima felix finlay
  finley finn florence fred freddie freya gabriel gabriella george georgia gracie grayson greta hailey hamza hana hannah
  harper harriet harrison harry harvey hassan hattie hayden heidi henry holly hudson hugo ian ibrahim imogen imran ines
  isaac isabel isabella isabelle isaiah isla ivy izzy jack jackson jacob jade jaden jake jamal james jamie jasmine jason
  jasper javier jaxon jayden jenna jenny jess jesse jessica joe joel joey john jonah jonas jordan jorge jose joseph josh
  joshua josie juan jude jules julia julian justin kai kate katie kayla kaylee keira kevin kiara kieran kyle kylie lacey
  landon lara laura lauren layla lea leah lena leo leon leonie levi lewis lexi liam libby lila lily lina lisa logan lola
  lottie louis louise luca lucas lucia lucy luis luka lukas luke luna lydia maddie madison maisie malik manon marco marcos
  marcus maria marie mario marta martha martina mary maryam mason mateo mathis matilda matt matthew max maya megan mia
  michael miguel mike mila miles millie milo mohammed molly morgan muhammad nadia naomi natalie nate nathan niamh nicholas
  nico nicolas nicole nina noah nolan nora oliver olivia ollie omar orla oscar owen pablo paige parker patrick paul paula
  pedro penelope peter peyton phoebe piper poppy priya quinn rachel rahul ravi rebecca reece reggie reuben rhys riley
  robbie robert ronnie rory rosie ruby ryan sadie sally sam samantha samuel santiago sara sarah savannah scarlett sean
  sebastian sergio seth sienna simon skylar sofia sophia sophie stanley stella tariq taylor teddy tessa theo thomas tia
  tilly tim toby tom tommy tristan tucker tyler valentina valeria victoria violet william willow wyatt xavier yasmin yusuf
  zac zach zachary zack zain zara zoe zoey`);
