# These files give the story away, but not the murderer: the dice pick a new one for each run.
format: 1
id: last-orders
title: Last Orders
author: Trialmaster
version: 1
cover: {file: pictures/cover.svg, alt: "A row of inns at night. Their lamps are lit, but for the last, whose door is open."}
text: >-
  Seven taverns share one Compass, and for fifty years Mother Quill has carried it between them and
  kept their books. Tonight she is dead in the snug, with the door bolted and her guests inside.
  One of you did it, to pay a debt at a house that is on no road. It is not paid yet.
ruleset: d100
party: {least: 3, most: 6}
minutes: 15

# The Lamb and the Round hold the whole mystery. The houses between give evidence, and chances to spoil it.
order:
  lamb: 3
  goat: 5
  pig: 4
  bishop: 6
  round: 3
escape: last-house

variables:
  lamps: {most: 7, start: 5} # the innocent escape by their light, and the debtor by their dark
  evidence: {most: 6}
  method: [cup, stair, pin] # drawn for each run, and most clues follow it
  loan: [child, shop, voice] # what the murderer borrowed; drawn too
  cache: [heron, kettle] # where she left the cellar key; drawn too
  candle: {most: 4} # the time that is left to search in
  knock: {least: 1, most: 2} # how many knocks mean the truth; only ghosts are told
  honest: flag
  trimmed: flag
  caught: flag # the murderer has died, so any debtor is now one who took credit
  shown: flag # and the party saw the proof

player_variables:
  chalk: {most: 6} # on the sleeve. The debtor gathers it, and so do the greedy
  named: flag
  willing: flag
  told: flag # that the debt has passed to them

unlocks:
  debtor:
    kind: role
    name: The debtor
    text: >-
      Your name is on the slate at the Last House, and the price is everybody else. Put out the
      lamps, keep the chalk off your sleeve, and be the one who is left.
  credit:
    kind: skill
    name: Good credit
    text: The Landlord would be sorry to lose you, for now.
    bonus: {willpower: 15, courage: 15}
  smudged:
    kind: skill
    name: A chalky cuff
    text: There are two of you with one, and one of the two came by it honestly.
  vouched:
    kind: skill
    name: Vouched for
    text: The dead have knocked for you. They may have meant it.
    bonus: {charisma: 15}
  sea-legs:
    kind: skill
    name: Cellarman's back
    text: Bend the knees, and let the barrel think that it was its own idea.
    bonus: {strength: 15}

  the-means:
    kind: clue
    name: How she died
    text: It was done from close by, and by somebody to whom she had just said something kind.
    bonus: {wit: 10}
  the-slate:
    kind: clue
    name: The slate
    text: >-
      The Last House lends to anybody. Its chalk comes off on whoever does its errands, and on
      whoever goes through its errand-runner's pockets.
  her-errand:
    kind: clue
    name: Why she called you
    text: She knew which of you was in debt. She had brought her savings, and meant to pay it off.
    bonus: {charisma: 10}
  house-rule:
    kind: clue
    name: The rule of the house
    text: No landlord may turn away a guest who stands a round. That binds the Last House too.
  first-entry:
    kind: clue
    name: The first entry
    text: >-
      The oldest debt on the slate is the Landlord's own. He had one drink on the night that the
      house opened, and has been working it off ever since.

  warm-seat:
    kind: secret
    name: The warm seat
    text: The chair nearest the door of the Last House is always left empty. From it, it is four steps out.
  wet-sponge:
    kind: secret
    name: What takes chalk off
    text: Small beer and salt. The pot-boy does it for a penny, and asks no questions.

  spectacles:
    kind: item
    name: Her spectacles
    text: Ground for reading bad handwriting in a worse light.
    bonus: {vigilance: 20, wit: 10}
  purse:
    kind: item
    name: Her savings
    text: Fifty years of other people's small change, in a stocking.
  flask:
    kind: item
    name: Goat's-milk brandy
    text: It does you good, in the sense that everything afterwards is an improvement.
    heals: 20
  cellar-key:
    kind: item
    name: The cellar key
    text: It fits seven cellar doors, because they are all one door.
  bung-starter:
    kind: armament
    name: The bung-starter
    text: A mallet for opening barrels and closing arguments.
    card: {main_hand: bung-starter}

  tally-stick:
    kind: lore
    name: Half a tally stick
    text: >-
      Hazel, black with age, and split down its length. It has one notch. On the back she has
      written, "Other half is under all of us. Bring the key."

  compass:
    kind: compass
    name: The Wayfarer Compass
    text: Seven points, and a tavern at each. It will take you back to any that you have stood in tonight.
    range: 2
    cooldown: -3

endings:
  morning:
    title: Morning
    escaped: true
    image: {file: pictures/morning.svg, alt: "An empty road at sunrise, with one figure walking away."}
    text:
      - >-
        The door shuts, and is a gap in a hedge. {actor} stands in a wet lane with the sun coming
        up, and the smell of beer going slowly out of {their} coat.
      - when: shown
        text: >-
          You found who did it, or the night did. It turns out that this is not the same as having
          her back.
      - when: not shown
        text: >-
          It was never proved who killed her. You will go over it on a great many nights, and be a
          little less sure every time.
      - >-
        The Compass has {lamps > 0 ? {lamps} of its points left | no points left}. Somebody will
        have to keep the books. In every house that you come to, you will pay for a drink for
        {ghosts}, and the glasses will be empty by morning, and you will not ask the staff about it.
  paid-in-full:
    title: Paid in Full
    escaped: true
    text:
      - >-
        He wets his thumb, and takes your name off the slate. It is as easy as that. "There," he
        says. "I hope it was something nice that you wanted it for." You find that you have to think.
      - >-
        So {actor} walks out of the Last House owing nothing to anybody, which is a thing that very
        few people can say. Nobody at the long table looks up. {They} had hoped that they would
        shout.
      - >-
        There is a tavern at the foot of the hill, with a light in it. {They} get{s} as far as the
        step. Then {they} think{s} of how it will be, every time, when somebody says "Put it on my
        slate", and walk{s} on.
  time-please:
    title: Time, Please
    escaped: true
    image: {file: pictures/morning.svg, alt: "An empty road at sunrise, with one figure walking away."}
    text:
      - >-
        The two halves of the stick go together with a click. One notch, one drink, one penny. He
        looks for a long while at the penny. Then he unties his apron, and folds it, and does not
        know where to put it, because he has never had it off.
      - speaker: The Landlord
        text: Time, please. Have you no homes to go to?
      - >-
        And it turns out that they have. They go out past you in their hundreds, buttoning their
        coats. You see {ghosts} among them, arguing about who said what. Mother Quill is last. She
        runs her finger down the bare slate, looks at the finger, and says that it could do with a
        wash.
      - >-
        {actor} puts the chairs up on the tables, and leaves the key under the mat.
  new-management:
    title: Under New Management
    escaped: false
    intended: true
    text:
      - >-
        "That would cover it," he says. He has the apron over your head before you have finished
        speaking, and by the time that you have tied it he is a small old man, running.
      - >-
        The bolts go back by themselves, for that was the bargain. Out go {ghosts}, and Mother Quill,
        who stops as if to say something, and instead straightens your collar. {actor} picks up a
        glass and a cloth. It is not so bad. People will always need somewhere to go, and you mean to
        be much stricter about credit.
  lock-in:
    title: Lock-In
    escaped: false
    text:
      - >-
        Somebody moves up to make room. It is {actor}'s usual, though {they} {have} never been here
        before, and it is exactly as good as {they} remember{s}.
      - >-
        On the wall there is a brass Compass with no points. New people sometimes ask what it was
        for. "Going home," says Mother Quill, and deals the cards.
