format: 1
ruleset: dice-pool

# Every ruleset has these ids. The last three are the Gauntlet's champions.
monsters:
  bloat-leech:
    health: 100
    hunts: weakest
    perks: {leech: 60}
    sheet:
      name: Bloat leech
      text: It heals by what it takes, so finish it quickly.
      actives: {strength: 6, agility: 8, vitality: 6, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 5, endurance: 3, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: hired-blade

  thornback:
    health: 123
    perks: {thorns: 30}
    sheet:
      name: Thornback
      text: Whoever strikes it from close by is struck back.
      actives: {strength: 6, agility: 6, vitality: 6, intelligence: 2, resolve: 4, instinct: 2}
      passives: {carry: 6, speed: 0, dexterity: 6, endurance: 0, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 1, wits: 1}
      weapon: dead-weight

  lancer:
    health: 90
    hunts: furthest
    perks: {charge: 60}
    sheet:
      name: Sand lancer
      text: It hits hardest at the end of a run. Get close first.
      actives: {strength: 6, agility: 8, vitality: 6, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 2, speed: 4, dexterity: 5, endurance: 3, health: 5, toughness: 1, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: hired-blade

  pit-duellist:
    health: 136
    hunts: weakest
    perks: {first-strike: 1, finisher: 25}
    sheet:
      name: Pit duellist
      text: Always first to move, and worst when you are already hurt.
      actives: {strength: 8, agility: 10, vitality: 10, intelligence: 4, resolve: 8, instinct: 6}
      passives: {carry: 4, speed: 4, dexterity: 6, endurance: 4, health: 7, toughness: 3, acuity: 2, focus: 2, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: warlord-sword

  iron-widow:
    health: 310
    perks: {thorns: 15}
    areas: [{name: Thrown net, shape: burst, harm: 14, lingers: 1}]
    phases:
      - name: The whistle
        text: She calls her hounds.
        below: 50
        summons: [cur]
        areas: [{name: Chain whirl, shape: around, size: 2, harm: 18, push: 1}]
    sheet:
      name: The Iron Widow
      text: Her armour bites back, and her hounds come when she calls.
      actives: {strength: 8, agility: 10, vitality: 10, intelligence: 4, resolve: 8, instinct: 6}
      passives: {carry: 4, speed: 4, dexterity: 6, endurance: 4, health: 7, toughness: 3, acuity: 2, focus: 2, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: warlord-sword

  tallyman:
    health: 281
    perks: {leech: 25}
    areas: [{name: The long stroke, shape: line, size: 8, harm: 22, every: 2}]
    phases:
      - name: The reckoning
        text: He goes for whoever has cost him most.
        below: 40
        hunts: strongest
        aura: 4
        areas: [{name: The long stroke, shape: line, size: 8, harm: 22, every: 2}]
    sheet:
      name: The Tallyman
      text: He keeps count of every wound, and takes each one back.
      actives: {strength: 10, agility: 8, vitality: 10, intelligence: 2, resolve: 4, instinct: 2}
      passives: {carry: 7, speed: 3, dexterity: 5, endurance: 3, health: 8, toughness: 2, acuity: 1, focus: 1, grit: 2, presence: 2, initiative: 1, wits: 1}
      weapon: ogre-fists

  cinder-king:
    health: 238
    perks: {fury: 25}
    areas: [{name: Falling embers, shape: burst, range: 12, harm: 16, lingers: 2, every: 2}]
    phases:
      - name: The crown cracks
        text: Fire runs out from where he stands.
        below: 50
        areas: [{name: Ring of fire, shape: around, size: 2, harm: 20, push: 2, every: 2}]
    sheet:
      name: The Cinder King
      text: He sets the floor alight, and is fiercest near the end.
      actives: {strength: 10, agility: 10, vitality: 10, intelligence: 2, resolve: 8, instinct: 6}
      passives: {carry: 6, speed: 4, dexterity: 6, endurance: 4, health: 8, toughness: 2, acuity: 1, focus: 1, grit: 4, presence: 4, initiative: 3, wits: 3}
      weapon: drake-jaws
