format: 1

# tests/bench/gear.py measures each against the Card that it suits.
offers:
  dp-bolt-thrower: {master: proving-grounds, ruleset: dice-pool, gear: [bolt-thrower], price: 90, suits: welder}
  dp-line-gun: {master: proving-grounds, ruleset: dice-pool, gear: [line-gun], price: 90, suits: welder}
  dp-hatch-hammer: {master: proving-grounds, ruleset: dice-pool, gear: [hatch-hammer], price: 70, suits: breaker}
  dp-picket-rifle: {master: proving-grounds, ruleset: dice-pool, gear: [picket-rifle], price: 70, suits: surveyor}
  dp-signals-rig: {master: proving-grounds, ruleset: dice-pool, gear: [signals-rig], price: 70, suits: splicer}
  dp-duty-pistol: {master: proving-grounds, ruleset: dice-pool, gear: [duty-pistol], price: 70, suits: marshal}
  dp-field-injector: {master: proving-grounds, ruleset: dice-pool, gear: [field-injector], price: 70, suits: surgeon}
  dp-quilted-liner: {master: proving-grounds, ruleset: dice-pool, gear: [quilted-liner], price: 45, suits: pilot}
  dp-flak-plate: {master: proving-grounds, ruleset: dice-pool, gear: [flak-plate], price: 80, suits: riveter}
  dp-damper-weave: {master: proving-grounds, ruleset: dice-pool, gear: [damper-weave], price: 80, suits: surgeon}
  dp-fitters-apron: {master: proving-grounds, ruleset: dice-pool, gear: [fitters-apron], price: 80, suits: welder}
  dp-boarding-knife: {master: proving-grounds, ruleset: dice-pool, gear: [boarding-knife], price: 220, tier: 2, suits: courier}
  dp-deck-gun: {master: proving-grounds, ruleset: dice-pool, gear: [deck-gun], price: 220, tier: 2, suits: riveter}
  dp-fending-pike: {master: proving-grounds, ruleset: dice-pool, gear: [fending-pike], price: 220, tier: 2, suits: bosun}
  dp-wing-pistol: {master: proving-grounds, ruleset: dice-pool, gear: [wing-pistol], price: 220, tier: 2, suits: pilot}
  dp-hazard-suit: {master: proving-grounds, ruleset: dice-pool, gear: [hazard-suit], price: 240, tier: 2, suits: welder}
  dp-picket-vest: {master: proving-grounds, ruleset: dice-pool, gear: [picket-vest], price: 240, tier: 2, suits: courier}
  dp-horizon-rifle: {master: proving-grounds, ruleset: dice-pool, gear: [horizon-rifle], price: 440, tier: 3, suits: surveyor}
  dp-captains-sidearm: {master: proving-grounds, ruleset: dice-pool, gear: [captains-sidearm], price: 440, tier: 3, suits: marshal}
  dp-hull-piercer: {master: proving-grounds, ruleset: dice-pool, gear: [hull-piercer], price: 440, tier: 3, suits: riveter}
  dp-triage-gun: {master: proving-grounds, ruleset: dice-pool, gear: [triage-gun], price: 440, tier: 3, suits: surgeon}
  dp-aces-pistol: {master: proving-grounds, ruleset: dice-pool, gear: [aces-pistol], price: 440, tier: 3, suits: pilot}
  dp-crash-suit: {master: proving-grounds, ruleset: dice-pool, gear: [crash-suit], price: 460, tier: 3, suits: bosun}

  dp-flash-array: {master: arena, ruleset: dice-pool, gear: [flash-array], price: 90, suits: pilot}
  dp-stim: {master: arena, ruleset: dice-pool, gear: [stim], price: 24, tier: 3, suits: breaker}
  dp-live-wire: {master: arena, ruleset: dice-pool, name: Live Wire set, gear: [live-wire-vest, live-wire-coil], price: 600, tier: 2, suits: breaker}
  dp-trick-shot: {master: arena, ruleset: dice-pool, name: Trick Shot set, gear: [trick-shot-jacket, trick-shot-visor], price: 600, tier: 2, suits: surveyor}
  dp-foam-shell: {master: arena, ruleset: dice-pool, gear: [foam-shell], price: 16, tier: 2, suits: breaker}
  dp-jitter-dose: {master: arena, ruleset: dice-pool, gear: [jitter-dose], price: 16, tier: 2, suits: welder}
  dp-trauma-kit: {master: arena, ruleset: dice-pool, gear: [trauma-kit], price: 16, tier: 2, suits: bosun}
  dp-headliner: {master: arena, ruleset: dice-pool, name: Headliner set, gear: [headliner-suit, headliner-lights], price: 900, tier: 3, suits: pilot}
  dp-med-patch: {master: arena, ruleset: dice-pool, gear: [med-patch], price: 24, tier: 3, suits: surveyor}

  dp-plasma-torch: {master: coliseum, ruleset: dice-pool, gear: [plasma-torch], price: 90, suits: welder}
  dp-crab-shell-shiv: {master: coliseum, ruleset: dice-pool, gear: [crab-shell-shiv], price: 70, suits: courier}
  dp-sentry-barrel: {master: coliseum, ruleset: dice-pool, gear: [sentry-barrel], price: 70, suits: riveter}
  dp-crab-claw-pole: {master: coliseum, ruleset: dice-pool, gear: [crab-claw-pole], price: 70, suits: bosun}
  dp-hound-tooth-pistol: {master: coliseum, ruleset: dice-pool, gear: [hound-tooth-pistol], price: 70, suits: pilot}
  dp-scatter-gun: {master: coliseum, ruleset: dice-pool, gear: [scatter-gun], price: 220, tier: 2, suits: breaker}
  dp-ram-gauntlet: {master: coliseum, ruleset: dice-pool, gear: [ram-gauntlet], price: 220, tier: 2, suits: breaker}
  dp-stalkers-eye: {master: coliseum, ruleset: dice-pool, gear: [stalkers-eye], price: 220, tier: 2, suits: surveyor}
  dp-choir-shard: {master: coliseum, ruleset: dice-pool, gear: [choir-shard], price: 220, tier: 2, suits: splicer}
  dp-slag-pistol: {master: coliseum, ruleset: dice-pool, gear: [slag-pistol], price: 220, tier: 2, suits: marshal}
  dp-transfusion-gun: {master: coliseum, ruleset: dice-pool, gear: [transfusion-gun], price: 220, tier: 2, suits: surgeon}
  dp-loader-arm: {master: coliseum, ruleset: dice-pool, gear: [loader-arm], price: 440, tier: 3, suits: breaker}
  dp-stalkers-claw: {master: coliseum, ruleset: dice-pool, gear: [stalkers-claw], price: 440, tier: 3, suits: courier}
  dp-choir-heart: {master: coliseum, ruleset: dice-pool, gear: [choir-heart], price: 440, tier: 3, suits: splicer}
  dp-smelters-rake: {master: coliseum, ruleset: dice-pool, gear: [smelters-rake], price: 440, tier: 3, suits: bosun}
  dp-smelter-tongue: {master: coliseum, ruleset: dice-pool, gear: [smelter-tongue], price: 440, tier: 3, suits: welder}

  # With some Cards these win nine matches in ten.
  dp-pry-bar: {master: proving-grounds, ruleset: dice-pool, gear: [pry-bar], price: 40, tier: 3, withdrawn: true}
  dp-shock-baton: {master: proving-grounds, ruleset: dice-pool, gear: [shock-baton], price: 55, tier: 3, withdrawn: true}
  dp-boat-hook: {master: coliseum, ruleset: dice-pool, gear: [boat-hook], price: 40, tier: 3, withdrawn: true}
  dp-signal-spike: {master: coliseum, ruleset: dice-pool, gear: [signal-spike], price: 55, tier: 3, withdrawn: true}
