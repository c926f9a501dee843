format: 1
ruleset: dice-pool

# Every ruleset has these ids, so an encounter that keeps to them can be played under all three.
weapons:
  cur-teeth: {name: Sharp teeth, damage: 26}
  hired-blade: {name: Blade, damage: 38}
  sling: {name: Sling, damage: 34, range: 6}
  ogre-fists: {name: Great fists, damage: 49}
  warlord-sword: {name: Broad blade, damage: 39}
  cold-touch: {name: Cold touch, damage: 24, pierce: 10, range: 3}
  dead-weight: {name: Heavy hands, damage: 34}
  hex-bolt: {name: Hex, damage: 28, pierce: 10, range: 4}
  drake-jaws: {name: Jaws, damage: 48}

monsters:
  cur:
    health: 51
    hunts: weakest
    sheet:
      name: Cur
      text: Quick, hungry and soon dealt with.
      actives: {strength: 8, agility: 8, vitality: 4, intelligence: 2, resolve: 2, instinct: 6}
      passives: {carry: 1, speed: 7, dexterity: 5, endurance: 3, health: 4, acuity: 1, focus: 1, grit: 1, presence: 1, initiative: 3, wits: 3}
      weapon: cur-teeth

  cutthroat:
    health: 100
    sheet:
      name: Cutthroat
      text: A hired blade, about half a match for you.
      actives: {strength: 6, agility: 8, vitality: 6, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 5, endurance: 3, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: hired-blade

  slinger:
    health: 55
    hunts: weakest
    sheet:
      name: Slinger
      text: Dangerous from far off, and soft up close.
      actives: {strength: 6, agility: 8, vitality: 4, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 5, endurance: 3, health: 4, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: sling

  ogre:
    health: 201
    areas: [{name: Wide swing, shape: around, harm: 22, push: 1}]
    sheet:
      name: Ogre
      text: Slow and very strong. Keep out of its swing.
      actives: {strength: 10, agility: 8, vitality: 10, intelligence: 2, resolve: 4, instinct: 2}
      passives: {carry: 7, speed: 3, dexterity: 5, endurance: 3, health: 8, toughness: 2, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 1, wits: 1}
      weapon: ogre-fists

  warlord:
    health: 194
    hunts: strongest
    sheet:
      name: Warlord
      text: Armoured, and used to being obeyed.
      actives: {strength: 8, agility: 10, vitality: 10, intelligence: 4, resolve: 8, instinct: 6}
      passives: {carry: 4, speed: 4, dexterity: 6, endurance: 4, health: 7, toughness: 3, acuity: 2, focus: 2, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: warlord-sword

  wraith:
    health: 84
    fear: 9
    sheet:
      name: Wraith
      text: The sight of it is half of the harm.
      actives: {strength: 6, agility: 8, vitality: 4, intelligence: 4, resolve: 8, instinct: 6}
      passives: {carry: 2, speed: 4, dexterity: 6, endurance: 2, health: 4, acuity: 2, focus: 2, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: cold-touch

  shambler:
    health: 137
    sheet:
      name: Shambler
      text: It is slow, and it does not stop.
      actives: {strength: 6, agility: 6, vitality: 6, intelligence: 2, resolve: 4, instinct: 2}
      passives: {carry: 6, speed: 0, dexterity: 6, endurance: 0, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 1, wits: 1}
      weapon: dead-weight

  hexer:
    health: 90
    areas: [{name: Creeping rot, shape: burst, harm: 18, lingers: 2}]
    sheet:
      name: Hexer
      text: Spoils the ground under your feet, so keep moving.
      actives: {strength: 4, agility: 8, vitality: 4, intelligence: 6, resolve: 6, instinct: 4}
      passives: {carry: 1, speed: 3, dexterity: 5, endurance: 3, health: 4, acuity: 3, focus: 3, grit: 3, presence: 3, initiative: 2, wits: 2}
      weapon: hex-bolt

  drake:
    health: 265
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
      actives: {strength: 10, agility: 10, vitality: 10, intelligence: 2, resolve: 8, instinct: 6}
      passives: {carry: 6, speed: 4, dexterity: 6, endurance: 4, health: 8, toughness: 2, acuity: 1, focus: 1, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: drake-jaws

  totem:
    health: 125
    areas: [{name: Falling fire, shape: burst, range: 12, harm: 16, every: 2}]
    sheet:
      name: Totem
      text: It cannot walk, and it does not need to.
      actives: {strength: 2, agility: 2, vitality: 4, intelligence: 2, resolve: 8, instinct: 2}
      passives: {carry: 1, speed: 1, dexterity: 1, endurance: 1, health: 4, acuity: 1, focus: 1, grit: 4, presence: 4, initiative: 1, wits: 1}

  carter:
    health: 135
    sheet:
      name: Carter
      text: No fighter.
      actives: {strength: 6, agility: 4, vitality: 6, intelligence: 4, resolve: 4, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 2, endurance: 2, health: 5, toughness: 1, acuity: 2, focus: 2, grit: 2, presence: 2, initiative: 2, wits: 2}

  guard:
    health: 100
    sheet:
      name: Guard
      text: Steady, and glad of your help.
      actives: {strength: 6, agility: 8, vitality: 6, intelligence: 2, resolve: 6, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 5, endurance: 3, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 3, presence: 3, initiative: 2, wits: 2}
      weapon: hired-blade
