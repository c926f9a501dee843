format: 1
ruleset: d100

numbers:
  extents:
    small: {life: 55, mana: 24, stamina: 48, endurance: 110}
    standard: {life: 55, mana: 20, stamina: 48, endurance: 120}
    goliath: {life: 61, mana: 14, stamina: 48, endurance: 130}
  extent_per_apex: 3
  base_capacity: 2
  stamina_regained: 4 # a round, plus Spirit
  mana_regained: 1 # a round, plus half of Spirit
  endurance_rested: 20 # a rest, plus 5 for each point of Spirit

  unarmed: {small: 1d6, standard: 1d6+1, goliath: 1d6+3}
  hampered_percent: 25 # of its damage, for each step of armour above what an attack is made for
  counter_margin: 25
  off_hand_atts: -20 # plus Dexterity
  crowded_atts: -12 # shooting or casting with an enemy alongside
  prone_atts: -15
  cover_prots: 10
  called_shots:
    head: {atts: -40, damage: 7}
    arm: {atts: -25, damage: 2, effect: {status: weakened, amount: 15}}
    leg: {atts: -30, damage: 1}
  criticals: # by the first of the attack's tags that is listed here
    slashing: {status: bleeding, turns: 3, amount: 3}
    piercing: {status: slowed, turns: 3, amount: 2}
    blunt: {status: stunned}
    fire: {status: burning, turns: 3, amount: 3}
    frost: {status: slowed, turns: 3, amount: 2}
    magic: {status: confused, turns: 2}
  injuries: # the dice pick one, if a critical leaves its target standing at half Life or less
    slashing: [{status: arm severed, amount: 15}, {status: leg severed, amount: 3}]
    piercing: [{status: arm injured, amount: 8}, {status: leg injured, amount: 1}]
    blunt: [{status: arm injured, amount: 8}, {status: leg injured, amount: 1}]
  dodge_per_dexterity: 1
  improvised: {name: Thrown stone, damage: 1d6+2, tags: [blunt, ranged], range: 4, atts: -10}

  overextend_stamina: 4 # for each second over
  overextend_atts: -25 # for each earlier attack this turn
  overextend_endurance: 3 # for each second over
  sigh_stamina: 3
  slip_difs: 50 # to avoid an attack of opportunity
  sneak_bonus: 25 # to that roll
  stealthy_atts: -10 # to shoot or cast at one who sneaked; each point of Vigilance cancels 2

  contest_difs: 50 # plus the target's own bonus
  size_bonus: 10 # a step of size, in shoves and grapples
  shove_ease: 20 # taken off that DIFS
  slam: 5 # plus Strength, if a shove ends against something or on bad ground
  combo_atts: 10
  combo_damage: 2
  held_prots: 20 # lost in a grapple
  break_free_difs: 40
  wary_turns: 2 # safe from being held again

  # Each use of a Trait adds that Trait's score to its number here.
  feint_atts: 20
  taunt_atts: 15
  aim_atts: 8
  keep_aim_difs: 50
  guard_prots: 6
  rally_atts: 8
  study_prots: 10
  intimidate_difs: 15
