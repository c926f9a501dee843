format: 1
ruleset: action-points

numbers:
  expt: 250 # to build with at level 1
  expt_per_level: 15
  kit_expt: 30 # of the budget, kept for weapons, training and powers
  # A score costs at least what its bonuses would at the listed prices.
  prices: {str: 25, dex: 30, con: 20, fort: 6, ego: 15, off: 15, def: 15, training: 5}
  most_off_def: 6 # of each that can be bought
  most_turns: 3
  pack_size: 3
  dodge: {ap: 3, bonus: 4} # PD against one attack
  steel: {ap: 3, bonus: 4} # MD against one attack
  abort_def: 6 # until the next turn, which is given up
  riposte_ap: 3 # on top of the weapon's own
  cover_def: 2
  crowded_off: -3 # shooting with an enemy adjacent
  untrained_off: -2
  shaken_off: 2 # after a fright
  trap_difficulty: 12
  fast_heal: false
  fists: {name: Punch, ap: 5, damage: 1d6, adds: str, harms: end, text: Non-lethal.}
  shove:
    name: Shove
    text: Pushes an enemy 2 squares. Against an obstacle or onto bad ground, it costs them 4 HP.
    ap: 4
    end: 2
    push: 2
    slam: 4
    staggers: 1
