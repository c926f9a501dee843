format: 1
ruleset: d100

# Every ruleset has these ids. The last three are the Gauntlet's champions.
monsters:
  bloat-leech:
    health: 29
    hunts: weakest
    perks: {leech: 60}
    sheet:
      name: Bloat leech
      text: It heals by what it takes, so finish it quickly.
      traits: {spirit: 3}
      armour: leathers
      main_hand: hired-blade

  thornback:
    health: 30
    perks: {thorns: 30}
    sheet:
      name: Thornback
      text: Whoever strikes it from close by is struck back.
      traits: {courage: 20}
      armour: stone-skin
      main_hand: rotten-fists

  lancer:
    health: 26
    hunts: furthest
    perks: {charge: 60}
    sheet:
      name: Sand lancer
      text: It hits hardest at the end of a run. Get close first.
      traits: {spirit: 3}
      armour: leathers
      main_hand: hired-blade

  pit-duellist:
    health: 35
    hunts: weakest
    perks: {first-strike: 1, finisher: 25}
    sheet:
      name: Pit duellist
      text: Always first to move, and worst when you are already hurt.
      traits: {strength: 2, courage: 10, spirit: 3}
      armour: scales
      main_hand: warlord-sword

  iron-widow:
    health: 80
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
      traits: {strength: 2, courage: 10, spirit: 3}
      armour: scales
      main_hand: warlord-sword

  tallyman:
    health: 92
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
      size: goliath
      traits: {strength: 2, spirit: 3}
      armour: thick-hide
      main_hand: great-fists

  cinder-king:
    health: 99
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
      size: goliath
      traits: {strength: 2, courage: 20, spirit: 5}
      armour: thick-hide
      main_hand: drake-jaws
