format: 1
ruleset: dice-pool

companions:
  ships-cat: {name: Ship's cat, text: 'It draws the first shot, and has usually moved.', level: 1, race: Beast, actives: {strength: 6, agility: 8, instinct: 6}, passives: {speed: 6, dexterity: 4, endurance: 4, initiative: 6}, weapon: companion-claws}
  survey-drone: {name: Survey drone, text: It stings from a safe distance., level: 3, race: Machine, actives: {strength: 4, agility: 8, vitality: 1, instinct: 4}, passives: {speed: 4, dexterity: 5, endurance: 3, health: 1, initiative: 2, wits: 2}, weapon: companion-emitter}
  cargo-walker: {name: Cargo walker, text: It stands in the way and takes the blows., level: 6, race: Machine, actives: {strength: 8, agility: 6, vitality: 6}, passives: {carry: 5, speed: 3, dexterity: 4, endurance: 2, health: 4, toughness: 2}, weapon: companion-forks}

weapons:
  companion-claws: {name: Claws, damage: 15}
  companion-emitter: {name: Emitter, damage: 18, range: 4}
  companion-forks: {name: Forks, damage: 22}
