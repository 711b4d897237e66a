// Model-written story problems, with their answers.

export const STORIES = {
  "adding and taking away": [
    ["sam has 24 sweets he gives 8 to his frend how many left", "16"],
    ["a bus has 34 people on it 12 get off and 7 get on how many are on the bus now", "29"],
    ["A book has 215 pages. Amira has read 78 pages. How many pages does she have left to read?", "137"],
    [
      "The library had 64 books on a shelf. Students checked out 37 of the books. How many books are on the shelf now?",
      "27",
    ],
    ["Sara picked 14 apples and 8 pears. She ate 5 apples. How many apples does she have now?", "9"],
    ["Pia has 8 books. She borrows 5 more from the library. How many books does she have now?", "13"],
    ["Ed had 15 conkers. Al won 9 from him. How many conkers does Ed have now?", "6"],
    ["A shop has 30 loaves. A cafe buys 14 of them. How many loaves does the shop have now?", "16"],
    ["Tom has 12 sweets. Sam eats 5. How many does Tom have left?", "7"],
    ["ther are 9 boys and 8 girls in the swiming club how many childrun is that", "17"],
    [
      "Zara spends 20 minutes on maths and 25 minutes on spelling. How long does she spend on homework altogether?",
      "45 minutes",
    ],
  ],
  comparing: [
    ["Jack has 45 marbles. Priya has 26 marbles. How many more marbles does Jack have than Priya?", "19"],
    [
      "Last week Noah scored 38 points. This week he scored 14 more points than last week. How many points did he score this week?",
      "52",
    ],
    ["Ben has 12 cards. He has 5 fewer than Amy. How many does Amy have?", "17"],
    ["ali has 15 cards tom has twice as many how many do they have all together", "45"],
    ["The red team scored 127 points. The blue team scored 83 points. By how many points did the red team win?", "44"],
    ["Tom has 12 cards. Sam has 5 cards. Tom gives 2 to Sam. How many more cards does Tom have than Sam?", "3"],
    ["A football costs £20. Kai has saved £7. How much more does he need to save?", "£13"],
    ["A tank holds 20 litres. It has 12 litres in it. How many more litres are needed to fill it?", "8 l"],
  ],
  "working backwards": [
    [
      "Emma had some stickers. She gave 6 to her sister. Now she has 9. How many stickers did Emma have to begin with?",
      "15",
    ],
    ["Jo has 14 crayons. She gets some more. Now she has 22. How many did she get?", "8"],
    ["I think of a number. I multiply it by 4 and add 6. The answer is 42. What was my number?", "9"],
    ["Tom had 5 pens. He has 3 pens now. How many pens did he lose?", "2"],
  ],
  "groups, sharing and remainders": [
    ["A gardener plants 7 rows of 9 tulips. How many tulips does he plant?", "63"],
    [
      "Mrs. Lopez has 5 boxes of crayons with 8 crayons in each box. She gives 9 crayons to her students. How many crayons does she have left?",
      "31",
    ],
    ["Tom has 5 dogs and 3 cats. How many legs are there altogether?", "32"],
    ["Tom has 4 bags. Each bag has 5 red sweets and 3 blue sweets. How many sweets altogether?", "32"],
    ["tom has 35 stickers and he puts them in 5 piles how many in each pile", "7"],
    ["A minibus seats 12 people. 90 people are going on a trip. How many minibuses will they need?", "8"],
    ["27 stickers are shared equally between 4 children. How many stickers are left over?", "3"],
    [
      "A teacher has 50 pencils. She keeps 2 and shares the rest equally among 8 tables. How many pencils does each table get?",
      "6",
    ],
  ],
  money: [
    ["Olivia buys a comic for £3.35. She pays with a £5 note. How much change does she get?", "£1.65"],
    [
      "Carlos bought a sandwich for $3.50 and a drink for $2.25. He paid with a $10 bill. How much change did he receive?",
      "$4.25",
    ],
    [
      "Tyler earns $8 an hour mowing lawns. He works for 4 hours and then spends $18 on a game. How much money does he have left?",
      "$14",
    ],
    ["Four friends share the cost of a £30 meal equally. How much does each friend pay?", "£7.50"],
    ["Ethan has 5 quarters. How much money does he have?", "$1.25"],
    ["A toy costs £20. There is 20% off in the sale. How much does it cost now?", "£16"],
  ],
  "measures and rates": [
    ["A jug holds 2 litres of juice. Ben pours out 1250 ml. How much juice is left in the jug?", "750 ml"],
    ["A ribbon is 140 cm long. It is cut into 4 equal pieces. How long is each piece?", "35 cm"],
    ["A piece of string is 3 m long. How many 20 cm pieces can be cut from it?", "15"],
    ["Maya reads 12 pages every day. How many pages does she read in a week?", "84"],
    ["Apples cost £2.10 per kg. How much do 4 kg of apples cost?", "£8.40"],
  ],
  "fractions of amounts": [
    ["There are 32 children in a class. 3/8 of them have a packed lunch. How many children have a packed lunch?", "12"],
    ["Hannah has 30 beads. She uses a third of them to make a bracelet. How many beads are left?", "20"],
    ["There are 450 pupils in a school. Two fifths have school dinners. How many do not have school dinners?", "270"],
    ["Half of the 32 children in Year 4 have a pet. How many children have a pet?", "16"],
  ],
  "other languages": [
    ["Ana tiene 35 cromos y regala 12. ¿Cuántos cromos le quedan?", "23"],
    ["Il y a 6 boîtes de 8 crayons. Combien y a-t-il de crayons en tout ?", "48"],
    ["Paul verteilt 24 Bonbons gleichmäßig an 4 Kinder. Wie viele Bonbons bekommt jedes Kind?", "6"],
  ],
};

/** Each lacks something, needs common sense, or can be taken in two ways. */
export const DECLINED_STORIES = [
  "Tom has 5 apples. How many oranges does Sue have?",
  "It takes 3 minutes to boil 1 egg. How long does it take to boil 4 eggs together?",
  "A shepherd has 26 sheep and 10 goats. How old is the shepherd?",
  "i got 7 out of 10 on my test and my friend got 9 how do i get better",
  "One shirt takes 2 hours to dry. How long do 5 shirts take to dry?",
  "There are 12 girls and some boys in a class. 3 girls leave. How many boys are there?",
  "Ben has 9 apples. He eats 2 bananas. How many apples are left?",
  "A pencil costs 30p. A rubber costs 20p. How much does a ruler cost?",
  "Amy is 9. Ben is 12. How tall is Ben?",
  "Kim has 20 sweets. She gives some to Jo and eats 4. How many are left?",
  "Tom is 5th in a queue of 12 people. How many people are behind him?",
  "A bag holds 12 apples. Tom has 3 baskets. How many apples does he have?",
  "Sam has 8 cars and Jo has 5 cars. How many cars does Pat have?",
  "Mia has 15 stickers. Leo has 7. How many must Mia give Leo so they have the same?",
  "A plank is cut into 4 pieces. Each cut takes 3 minutes. How long does it take?",
  "There are 10 posts 3 m apart. How long is the fence?",
  "Ann has 30 beads. 10 are red. 12 are small. How many are blue?",
  "A snail climbs 3 m each day and slips 1 m each night. How far does it get in 5 days?",
  "Each basket has 10 red plums and 2 green plums. There are 7 baskets. How many green plums are there altogether?",
  "Zoe has 9 more shells than Ann, who has 4 fewer than Bo. Bo has 20 shells. How many do they have altogether?",
  "Jo has 8 books and 5 toys on each shelf. There are 4 shelves. How many things are there?",
];
