- case: The classic start has three reduced corps in the Near East, no neutrals and only the listed reserve
  pitfall: 1 2
  summary: reserve-box forward-corps
  topic: campaign
  setup: printed
  scenario: campaign
  do: mandates 5 6
  then:
    basra: (BRc)
    cairo: (BRc)
    port-said: (BRc)
    stanislau: none
    lutsk: none
    units: lacks udine rome sofia bucharest athens constantinople
    trenches.ap.brussels: 1
    trenches.cp.strasbourg: none
    reserve: AHc AHc AHc AHc AHc GEc GEc GEc GEc GEc GEc GEc GEc BEFc BEc BRc FRc FRc FRc FRc FRc FRc FRc RUc RUc RUc RUc RUc RUc SBc SBc
  but:
    - {scenario: introductory, then: {vp: 10, lutsk: none, trenches.ap.brussels: 1}}
    - {scenario: limited_war, then: {vp: 10, lutsk: none, trenches.ap.brussels: 1}}
    - topic: forward_corps
      options: forward_corps
      then:
        stanislau: AHc
        lutsk: RUc
        reserve: AHc AHc AHc AHc GEc GEc GEc GEc GEc GEc GEc GEc BEFc BEc BRc FRc FRc FRc FRc FRc FRc FRc RUc RUc RUc RUc RUc SBc SBc
    - summary: scenarios
      topic: historical
      scenario: historical
      then: {stanislau: AHc, lutsk: RUc, reserve.count: 29, trenches.ap.brussels: none, trenches.cp.strasbourg: 1}

- case: Turkey sets up when the Central Powers reach Limited War
  pitfall: 1
  turn: 2
  war: 4 0
  commitment: mobilization mobilization
  phase: last-action
  do: pass
  then: {entered: TU, adrianople: TUc, medina: TUc, giresun: none, units.count: 14, trenches.cp: giresun baghdad gaza}

- case: There is nothing to attack in a neutral country
  pitfall: 2
  played: AP17
  units: trent AH1; asiago ITc
  check: attack asiago from trent AH1
  but:
    - {played: none, units: trent AH1, refused: 11.1.11}

- case: Bulgarians spoil no flank bonus before they are at war
  pitfall: 2
  units: skopje SB1; valjevo SBc; nis (AHc) (GEc)
  cp: belgrade
  do: attack nis from valjevo SBc skopje SB1 | flank valjevo 3 | dice 2 6
  then: {nis: none, valjevo: SBc, skopje: SB1}
  but:
    - {played: CP34, add: sofia BUc, then: {valjevo: (SBc)}}

- case: Italians spoil no flank bonus before they are at war
  pitfall: 2
  units: pecs AH1; trieste (AHc); zagreb (RUc)
  do: attack zagreb from pecs AH1 trieste (AHc) | flank pecs 3 | dice 1 6
  then: {trieste: (AHc)}
  but:
    - {played: AP17, add: udine (IT2), then: {trieste: none}}

- case: The Great War scenario opens with the replacements of Summer 1916, the Allies first
  topic: great_war
  setup: printed
  scenario: great_war
  do: flip (FR6) paris; end; flip (GE9) essen
  then: {turn: 10, paris: FR6, essen: GE9, rp.GE: 5, war: 11 13, beachhead: mef1}
  but:
    - {swap: end; ->, refused: 6.0}

- case: Optional cards are in the deck only by agreement
  summary: scenarios
  topic: optional_cards
  do: play CP57 ops
  but:
    - {options: none, refused: 9.1.1}

- case: The Valiant deck trades some cards for optional ones
  topic: valiant
  scenario: historical
  options: valiant
  do: play CP57 ops
  but:
    - {swap: CP57 -> CP17, refused: 9.1.1}
    - {swap: CP57 -> CP58, refused: 9.1.1}

- case: Places and counters may be typed as players type them
  summary: spelling
  topic: loose-spelling
  units: Insterburg ge8; Stanislaw AHc; Château-Thierry FR5
  do: pass
  then: {insterberg: GE8, stanislau: AHc, chateau-thierry: FR5}
