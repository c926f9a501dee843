format: 1
ruleset: d100

# Every ruleset has these ids, so an encounter that keeps to them can be played under all three.
monsters:
  cur:
    health: 12
    hunts: weakest
    sheet:
      name: Cur
      text: Quick, hungry and soon dealt with.
      size: small
      traits: {spirit: 3}
      armour: thin-hide
      main_hand: small-teeth

  cutthroat:
    health: 26
    sheet:
      name: Cutthroat
      text: A hired blade, about half a match for you.
      traits: {spirit: 3}
      armour: leathers
      main_hand: longsword

  slinger:
    health: 16
    hunts: weakest
    sheet:
      name: Slinger
      text: Dangerous from far off, and soft up close.
      traits: {spirit: 3}
      armour: robe
      main_hand: sling

  ogre:
    health: 60
    areas: [{name: Wide swing, shape: around, harm: 22, push: 1}]
    sheet:
      name: Ogre
      text: Slow and very strong. Keep out of its swing.
      size: goliath
      traits: {strength: 2, spirit: 3}
      armour: thick-hide
      main_hand: great-fists

  warlord:
    health: 50
    hunts: strongest
    sheet:
      name: Warlord
      text: Armoured, and used to being obeyed.
      traits: {strength: 2, courage: 10, spirit: 3}
      armour: scales
      main_hand: longsword

  wraith:
    health: 24
    fear: 20
    sheet:
      name: Wraith
      text: The sight of it is half of the harm.
      traits: {courage: 20, spirit: 3}
      armour: thin-hide
      main_hand: cold-touch

  totem:
    health: 28
    areas: [{name: Falling fire, shape: burst, range: 12, harm: 16, every: 2}]
    sheet:
      name: Totem
      text: It cannot walk, and it does not need to.
      traits: {constitution: 20, courage: 20}
      armour: thin-hide

  carter:
    health: 40
    sheet:
      name: Carter
      text: No fighter.
      traits: {spirit: 3}
      armour: leathers

  guard:
    health: 36
    sheet:
      name: Guard
      text: Steady, and glad of your help.
      traits: {spirit: 3, courage: 5}
      armour: leathers
      main_hand: longsword

  straw-man: # for the lessons
    health: 400
    sheet:
      name: Straw man
      text: It only swings back if you leave an opening.
      armour: thin-hide
