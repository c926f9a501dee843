format: 1

numbers:
  gauntlet:
    path: [early, early, middle, middle, late, late, champion]
    tiers: [fresh-sand, well-fed, short-rests, barbed-hides, lean-pickings, cornered, whetted-blades, old-wounds, the-kennel-door, the-favourite]
    party: {health: 100} # percent more, so that one bad roll does not end a run
    recovery: 15 # percent of full health, after each fight
    boons: 3 # to choose from
    purse_percent_a_tier: 10 # added to a win, for each tier above the first
    health_percent: # of the monsters' health, for a party of 1, 2, 3 and 4
      d100: [142, 191, 231, 259]
      action-points: [168, 282, 332, 358]
      dice-pool: [189, 216, 223, 228]

  daily:
    win: 1000
    health_point: 5 # for each percent of health that a winner has left
    spare_round: 40
    harm_point: 5 # for each percent of the monsters' health that a loser took
    streak_prize: 10 # Auctorati, for each day in a row after the first
    most_streak_prize: 60

door_kinds:
  plain: {name: Plain door, text: "A fair fight, and one boon."}
  gilded: {name: Gilded door, text: "Monsters have 40% more health. Two boons.", monsters: {health: 40}, boons: 2}
  spring: {name: Spring door, text: "Monsters have 15% more health. One boon, and 25% more health back.", monsters: {health: 15}, recovery: 25}

boons:
  second-breakfast: {name: Second breakfast, heals: 60}
  surgeons-table: {name: The surgeon's table, heals: 30, health: 8}
  thick-blood: {name: Thick blood, health: 20}
  deep-sleeper: {name: Deep sleeper, recovery: 12}
  true-edge: {name: True edge, attack: 2}
  crowds-favour: {name: The crowd's favour, defence: 2}
  running-start: {name: Running start, perks: {charge: 60}}
  rooted: {name: Rooted, perks: {poise: 20, brace: 10}}
  far-sight: {name: Far sight, perks: {longshot: 30}}
  opening-cut: {name: Opening cut, perks: {ambush: 50}}
  thumbs-down: {name: Thumbs down, perks: {finisher: 35}}
  red-mist: {name: Red mist, perks: {fury: 60}}
  wide-swing: {name: Wide swing, attack: 1, perks: {cleave: 60}}
  blood-price: {name: Blood price, perks: {leech: 18}}
  victors-cup: {name: The victor's cup, perks: {feast: 10}}
  one-more: {name: One more, attack: 1, perks: {momentum: 2}}
  early-riser: {name: Early riser, perks: {first-strike: 1, ambush: 20}}
  light-feet: {name: Light feet, perks: {footwork: 30}}
  arrow-catcher: {name: Arrow catcher, defence: 1, perks: {deflect: 50}}
  stubborn: {name: Stubborn, perks: {dogged: 35}}
  spiked-collar: {name: Spiked collar, perks: {thorns: 35}}
  troll-blood: {name: Troll blood, perks: {regrowth: 2}}
  not-yet: {name: Not yet, perks: {last-stand: 10}}
  glass-sword: {name: Glass sword, health: -15, attack: 3, perks: {finisher: 25, ambush: 25}}
  anvil: {name: The anvil, party: 2, health: 30, attack: -1, perks: {thorns: 15}}

twists:
  fresh-sand: {name: Fresh sand, text: "The rests are long, and give 5% more health back.", recovery: 5}
  well-fed: {name: Well fed, text: Monsters have 8% more health., monsters: {health: 8}}
  short-rests: {name: Short rests, text: Each rest gives 5% less health back., recovery: -5}
  barbed-hides: {name: Barbed hides, text: Monsters return 8% of a blow from close by., monsters: {perks: {thorns: 8}}}
  lean-pickings: {name: Lean pickings, text: "There are two boons to choose from, and not three.", boons: -1}
  cornered: {name: Cornered, text: Monsters at half health deal 20% more., monsters: {perks: {fury: 20}}}
  whetted-blades: {name: Whetted blades, text: Monsters hit more often., monsters: {attack: 1}}
  old-wounds: {name: Old wounds, text: You have 8% less health., party: {health: -8}}
  the-kennel-door: {name: The kennel door, text: A dog joins every fight., joined_by: [{kind: cur, health: 40}]}
  the-favourite: {name: The favourite, text: The champion gets up once more., champion: {perks: {last-stand: 25}}}

  glass-jaws: {name: Glass jaws, daily: true, text: Everybody has 30% less health., monsters: {health: -30}, party: {health: -30}}
  blood-moon: {name: Blood moon, daily: true, text: Everybody regains 30% of each blow that they deal., monsters: {perks: {leech: 30}}, party: {perks: {leech: 30}}}
  stampede: {name: Stampede, daily: true, text: A blow after a run deals 70% more. That goes for them too., monsters: {perks: {charge: 70}}, party: {perks: {charge: 70}}}
  briar-day: {name: Briar day, daily: true, text: Everybody returns 25% of a blow from close by., monsters: {perks: {thorns: 25}}, party: {perks: {thorns: 25}}}
  harvest: {name: Harvest, daily: true, text: "You have 20% less health, but each enemy that you fell gives back 20%.", party: {health: -20, perks: {feast: 20}}}
  dominoes: {name: Dominoes, daily: true, text: "Monsters have 15% more health, but felling one gives you another turn.", monsters: {health: 15}, party: {perks: {momentum: 5}}}
  nine-lives: {name: Nine lives, daily: true, text: Everybody gets up once., monsters: {perks: {last-stand: 10}}, party: {perks: {last-stand: 40}}}
  high-wind: {name: High wind, daily: true, text: "Your blows push their target back, and deal 25% more from far off.", party: {perks: {knockback: 1, longshot: 25}}}
  last-legs: {name: Last legs, daily: true, text: Whoever is at half health deals 50% more., monsters: {perks: {fury: 50}}, party: {perks: {fury: 50}}}
  stand-fast: {name: Stand fast, daily: true, text: "Monsters hit more often, but standing still makes you stronger and tougher.", monsters: {attack: 2}, party: {perks: {poise: 25, brace: 25}}}
