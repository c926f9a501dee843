# These files give the story away. Play it before you read them.
format: 1
id: pass-one
title: Pass One
version: 1
author: Trialmaster
cover: {file: cover.svg, alt: "A narrowboat with one lamp, at the foot of a flight of locks in the rain."}
text: >-
  The river is in the streets of Sallow, and the only way out of the valley is up: seven locks,
  on a canal that closed forty years ago. In every flood since, a boat has been waiting at the
  bottom. Sometimes, afterwards, one person walks down the far side, and will not talk about it.
ruleset: d100
party: {least: 2, most: 8}

# The Flight works only as many locks as it needs, and the rest stand open. Bottom Lock and the
# Summit hold the whole mystery between them; the others deepen it and give second chances.
order:
  bottom-lock: 2
  weigh-house: 6
  tunnel: 5
  side-ponds: 4
  halfway-house: 7
  aqueduct: 8
  top-lock: 3
escape: summit

variables:
  trust: {most: 3} # the driver's; from 2 she will give up the rein without being persuaded
  flood: {most: 3, start: 1} # how close it follows; from 2 it reaches the Summit first

unlocks:
  the-pass:
    kind: clue
    name: The pass
    text: >-
      "To all locks. Pass one, living. Stop the rest. A. Garrod, Keeper." The rain has had the
      name, all but an L.
    bonus: {wit: 10}
  bye-law:
    kind: clue
    name: Bye-law 31
    text: >-
      "Horse and driver go free, and are not counted. At the Summit any hand may relieve the
      driver, asking by name."
  her-name:
    kind: clue
    name: The driver's name
    text: She is Linnet Garrod, the Keeper's daughter. The pass was written for her.
  first-night:
    kind: clue
    name: The first boat
    text: >-
      Eight children set out. Six locks took six. At the seventh a girl stepped ashore and picked
      up the rein, so that the boy beside her would be the one.
    bonus: {charisma: 15}
  white-posts:
    kind: clue
    name: The white posts
    text: On the Summit, keep the white posts to your left. The black ones lead to the weir.
    bonus: {boatcraft: 20}

  three-notes:
    kind: secret
    name: Three notes
    text: >-
      Two down and one up. The Keeper is blind, and will open the last gate to whoever whistles
      them well enough. It would be a cruel thing to do.
  thumb-on-the-scale:
    kind: secret
    name: The weigher's thumb
    text: Every lock sizes you up by your breath. Empty your lungs, and it looks at somebody else.

  empty-lungs:
    kind: skill
    name: Empty lungs
    text: The locks are slow to notice you.
    bonus: {willpower: 25}
  steering:
    kind: skill
    name: Steering
    text: Push the tiller towards the thing that you want to miss.
    bonus: {boatcraft: 15}
  legging:
    kind: skill
    name: Legging
    text: You have walked twenty tons through a hill, and can kick accordingly.
    bonus: {strength: 15}
    card: {abilities: [leg-sweep]}

  windlass:
    kind: item
    name: Iron windlass
    text: It fits every paddle on the Flight.
    bonus: {strength: 20}
  cork-jacket:
    kind: item
    name: Cork jacket
    text: There is only the one.
    bonus: {constitution: 25, agility: 10}
  sloe-gin:
    kind: item
    name: Sloe gin
    text: One good swallow is left.
    heals: 20

  keb:
    kind: armament
    name: The keb
    text: A long rake for getting things out of locks. The drowned remember it.
    card: {main_hand: keb}
  clapper:
    kind: armament
    name: The school bell's clapper
    text: Whatever it hits stands still and waits to be told.
    card: {main_hand: clapper}

  school-slate:
    kind: lore
    name: A school slate
    text: >-
      Chalked by a child, and it will not rub off: "Miss is still calling the register. Under
      the third pond. Somebody please tell her."

  wayfarer-compass:
    kind: compass
    name: Wayfarer Compass
    text: It points to where you last had a choice. Going back takes time, and the water is rising.
  surveyors-chain:
    kind: upgrade
    name: Surveyor's chain
    text: Hung from the Compass, it reaches one place further back, and can mark a place.
    range: 1
    marks: 1
  lodestone:
    kind: upgrade
    name: Lodestone
    text: The needle settles two scenes sooner.
    cooldown: -2

endings:
  pass-one:
    title: Pass One
    escaped: true
    text:
      - >-
        The far side of the hill is dry. {actor} walks down it in a dead stranger's coat, and at
        the first farm they ask if there is anyone else. There was {ghosts}. "No," says {actor}.
      - when: has her-name
        text: You knew her name, and you have brought it away with you.
      - >-
        Up on the ridge a child in one red mitten turns a horse around. It is a long way to the
        bottom, and it looks like more rain.
  horse-and-driver:
    title: Horse and Driver
    escaped: true
    text:
      - >-
        One, living. The gate opens by itself. The old man goes over her face with his thumbs and
        says that she is late, and she says that she knows. He has her other mitten ready. When
        the sun reaches the boat there are two coats in it, and a spent pass.
      - >-
        All down the Flight the gates fall open, and it lets go of everyone it kept. {ghosts} can
        go now. Nobody counts {actor}, who is only the driver, and who leads an old horse down
        into the dry country to look for some grass.
  carried-forward:
    title: Carried Forward
    escaped: false
    text:
      - >-
        The Patience noses up to the last gate with nobody aboard. The Keeper feels along her
        benches, twice, and goes in to write "None" in the book.
      - >-
        In the next flood, some people run down to the wharf and find a boat waiting. There are
        more coats in the cabin than there used to be. The dampest belonged to {actor}.
