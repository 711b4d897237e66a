import type { Classes } from "../../phrases/phrasebook.ts";
import { FAIRLY_SURE, SURE, type TopicRule } from "./topic.ts";

export const CHATTER_CLASSES: Classes = {
  pastime: `
    @app, pokemon, fifa, gta, mario, zelda, among us, brawl stars, netflix, disney, anime, robux, v bucks, vbucks
    nintendo, ps5, youtuber, mrbeast, mr beast, taylor swift, kpop, marvel, spiderman, batman, star wars, lego
    skibidi, champions league, premier league, world cup, super bowl, nba, messi, ronaldo, arsenal, video game/games
    movie, movies, film, tv, show, song, songs, music, football, meme, memes, skin, game, games, footballer, singer
    rapper, band, celebrity, superhero, cartoon, series, season, episode, album, albums, slime, squishmallow
    harry potter, barbie, bluey, paw patrol, frozen, sonic, fnaf, iphone, trainers, makeup, pizza topping, ice cream
    sweets, the match, the game`,
  aboutTheQuiz: `
    hint, clue, help, stuck, example, answer, question, quiz, explain, mean, means, (is it, it is, i think, maybe) _
    how many/much`,
};

/** Each phrase is a request or a question. A bare word or statement could be an answer, so none is listed. */
export const CHATTER_RULES: TopicRule[] = [
  // Jokes, games and questions about the buddy.
  {
    means: { category: "off_topic", confidence: SURE },
    phrases: `
      (tell, give, know, say, do, got, want, hear, write, make) [me, us] .. (joke, jokes, riddle, riddles,
        something funny, fun fact, a secret)
      (tell, read, write) me a [_] [_] (story, poem, song, rap)
      ^ knock knock, make me laugh
      ^ (sing, rap, beatbox) (me, a, something, for)
      (do, make) (a, an) [_] (noise, sound, impression, voice, accent) !(wave)
      plan my (weekend, birthday, party, holiday), (rank, rate) .. .. @pastime
      can you (sing, rap, dance, beatbox, burp, fart, meow, bark)
      (lets, can we, want to, shall we, do you, can you) play !(it safe)
      would you rather, truth or dare
      (lets, can we, want to) (talk, chat) (about, instead, $)
      talk about something else, recommend [me] .. (@pastime, something)
      what should i (watch, play, eat, wear, have for, get for, name, call my, draw, build, buy)
      (what is, who is, what are) your (favourite, best, name)
      do you (like, love, prefer, watch, listen, have a pet/dog/cat/family/favourite, have pets/friends/feelings, eat,
        sleep, dream, support)
      have you (seen, watched, played, heard, ever)
      (how old, where) are you, where do you live
      are you (real, a real _, a person, a robot, human, alive, a boy/girl)
      ^ draw [me] (a, an) !(diagram, graph, number line, picture of it, bar, triangle)
      who would win, what is for (dinner, tea, lunch), what is the weather, what time is it $
      ^ (i am bored, bored, boring) .. (talk, play, tell, entertain, something else, fun)
      entertain me
      (say, do) something (funny, fun, cool, random, silly)
      (can, will) you be my friend, (what is, who is) your _ $, can we do something (else, fun)
      (roast, rate) (me, my _) $`,
    unless: "@aboutTheQuiz, @quoting",
  },
  // Pastimes and news.
  {
    means: { category: "off_topic", confidence: FAIRLY_SURE },
    phrases: `
      (what is, who is, which is, what are) (the best, better, the coolest, the strongest, a good,
        the funniest) .. @pastime
      who is better .. or
      who .. (win, wins, won) .. (league, cup, match, game, tonight, bowl)
      (how (do i, to, do you), when (is, does), where (do i, can i), did you (see, watch), tell me about,
        do you know) .. .. @pastime
      ^ guess what
      (i am, we are) (going, having) .. (sleepover, party, holiday, cinema, disneyland, the park, swimming,
        for dinner/tea)
      did you (see, watch, hear, know) (the, that, about, my)
      (want to, do you want to) (hear, know, see) (about, my, what, something, a)
      when is (christmas, halloween, my birthday, dinner, the next)
      how many days (until, till), i (love, like) (playing, watching) _
      (which, what) (is, are) (better, cooler, cuter) .. or
      (what, which) .. should i (get, buy, pick, watch, play, ask for)
      any good @pastime, (best, good) @pastime (to, for, on, in), i (got, have, am getting) a new _
      my (dog, cat, hamster, puppy, kitten, rabbit) (just, is, did, keeps)
      (it is, is) my birthday
      i (want to, would rather) (play, watch) !(my, it safe, out)
      what are you (doing, up to), how (was, is) your day
      (what do you think, your opinion) (of, about, on) .. @pastime`,
    unless: "@aboutTheQuiz, @quoting, @schoolwork, hastings, battle, war",
  },
];
