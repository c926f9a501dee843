format: 1
ruleset: dice-pool

numbers:
  target_number: 10 # of an attack on an adjacent enemy
  squares_per_step: 2 # it rises by 1 for each so many squares of distance
  cover: 6
  crowded: 3 # shooting with an enemy adjacent
  running_ap: -6 # on tests after a run
  sprint_stamina: 3
  leap_stamina: 4
  aug_slots: 2
  pack_size: 3
  trap_number: 12
  fright_ap: 3 # lost after a fright
  sleep_hp: 15 # for every 4 hours
  fists: {name: Punch, damage: 20}

  # What anybody can do.
  basics:
    shove:
      name: Shove
      text: Pushes an enemy 2 squares. Against an obstacle or onto bad ground, it costs them 24 HP.
      test: strength
      against: 6
      push: 2
      slam: 24
    analyze:
      name: Analyze
      text: Finds the seams. Hits on the target ignore some armour until its turn.
      quick: true
      range: 8
      test: analyze
      against: 12
      effect: {status: exposed, turns: 0, amount: 3, per_margin: 1}
    coerce:
      name: Coerce
      text: The target has less AP on its next turn's tests.
      quick: true
      range: 6
      test: coerce
      against: 12
      effect: {status: rattled, amount: 1, per_margin: 1}
    spot:
      name: Spot an opening
      text: More AP on this turn's attack.
      quick: true
      target: self
      test: perception
      against: 12
      effect: {status: sharp, amount: 2, per_margin: 1}
    evade:
      name: Evade
      text: Attacks on you have a higher target number until your next turn.
      quick: true
      target: self
      test: initiative
      against: 12
      effect: {status: evasive, turns: 0, amount: 1, per_margin: 1}
