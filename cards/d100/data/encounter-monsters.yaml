format: 1
ruleset: d100

# Every ruleset has these ids, so an encounter that keeps to them can be played under all three.
weapons:
  cur-teeth: {name: Sharp teeth, damage: 1d6+2, tags: [piercing], atts: 10}
  rotten-fists: {name: Rotten fists, damage: 2d6, tags: [blunt], effects: [{status: diseased, difs: 40}]}
  hired-blade: {name: Blade, damage: 2d6+3, tags: [slashing], atts: 10}
  war-sling: {name: Sling, damage: 2d6, tags: [blunt, ranged], range: 6}
  warlord-sword: {name: Broad blade, damage: 3d6, tags: [slashing], atts: 5}
  drake-jaws: {name: Jaws, damage: 3d6, tags: [piercing], atts: 5}

monsters:
  cur:
    health: 15
    hunts: weakest
    sheet:
      name: Cur
      text: Quick, hungry and soon dealt with.
      size: small
      traits: {spirit: 3}
      armour: thin-hide
      main_hand: cur-teeth

  cutthroat:
    health: 29
    sheet:
      name: Cutthroat
      text: A hired blade, about half a match for you.
      traits: {spirit: 3}
      armour: leathers
      main_hand: hired-blade

  slinger:
    health: 20
    hunts: weakest
    sheet:
      name: Slinger
      text: Dangerous from far off, and soft up close.
      traits: {spirit: 3}
      armour: robe
      main_hand: war-sling

  ogre:
    health: 66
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
      main_hand: warlord-sword

  wraith:
    health: 26
    fear: 20
    sheet:
      name: Wraith
      text: The sight of it is half of the harm.
      traits: {courage: 20, spirit: 3}
      armour: thin-hide
      main_hand: cold-touch

  shambler:
    health: 33
    sheet:
      name: Shambler
      text: It is slow, and it does not stop.
      traits: {courage: 20}
      armour: stone-skin
      main_hand: rotten-fists

  hexer:
    health: 26
    areas: [{name: Creeping rot, shape: burst, harm: 18, lingers: 2}]
    sheet:
      name: Hexer
      text: Spoils the ground under your feet, so keep moving.
      traits: {courage: 10, spirit: 3}
      armour: robe
      main_hand: spat-embers

  drake:
    health: 110
    areas: [{name: Scalding breath, shape: line, size: 8, harm: 25, every: 2}]
    phases:
      - name: The scales crack
        text: Heat pours out of it. Do not linger at its side.
        below: 50
        hunts: last-attacker
        aura: 6
        areas: [{name: Tail lash, shape: around, size: 2, harm: 20, push: 2, every: 2}]
    sheet:
      name: Drake
      text: It breathes in a straight line, and is worse once it is hurt.
      size: goliath
      traits: {strength: 2, courage: 20, spirit: 5}
      armour: thick-hide
      main_hand: drake-jaws

  totem:
    health: 31
    areas: [{name: Falling fire, shape: burst, range: 12, harm: 16, every: 2}]
    sheet:
      name: Totem
      text: It cannot walk, and it does not need to.
      traits: {constitution: 20, courage: 20}
      armour: thin-hide

  carter:
    health: 44
    sheet:
      name: Carter
      text: No fighter.
      traits: {spirit: 3}
      armour: leathers

  guard:
    health: 40
    sheet:
      name: Guard
      text: Steady, and glad of your help.
      traits: {spirit: 3, courage: 5}
      armour: leathers
      main_hand: longsword

  straw-man: # for the lessons
    health: 440
    sheet:
      name: Straw man
      text: It only swings back if you leave an opening.
      armour: thin-hide
