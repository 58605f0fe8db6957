- case: A stack may split its attacks, but no unit or target serves twice
  pitfall: 65
  units: sedan GEc (GEc); cambrai FRc; brussels BEc
  do: attack cambrai from sedan GEc | dice 1 1; attack brussels from sedan (GEc) | dice 1 1
  but:
    - {swap: brussels from sedan (GEc) -> brussels from sedan GEc, refused: 12.1.6}
    - {swap: attack brussels -> attack cambrai, refused: 12.1.6}

- case: Units that have just retreated cannot be attacked on their own
  pitfall: 66
  units: oppeln GEc; czestochowa RUc; breslau GE8; lodz (RUc)
  do: attack czestochowa from oppeln GEc | dice 2 1 | retreat (RUc) lodz; attack lodz from breslau GE8 | dice 1 1
  but:
    - {swap: ; lodz (RUc) ->, refused: 12.1.2}
    - {swap: dice 2 1 | retreat (RUc) -> great-retreat yes | retreat RUc & GE8 | -> GE8 | great-retreat no |, this_turn: AP27}
    - {swap: dice 2 1 | retreat (RUc) -> great-retreat yes | retreat RUc & ; lodz (RUc) ->, this_turn: AP27, refused: 12.1.2}

- case: London attacks only with help from the continent, Taranto needs none
  pitfall: 67
  played: AP17
  units: london BR1; amiens BRc; calais GE1; taranto IT1; valona AHc
  check: attack calais from london BR1 amiens BRc
  but:
    - {check: attack calais from london BR1, refused: 12.1.10}
    - {check: attack valona from taranto IT1}

- case: A joint attack needs one space with an attacker of every nation
  pitfall: 68
  units: amiens BR1 BE1; calais BRc; paris FR1; chateau-thierry FR2 CNDc; cambrai GE1
  check: attack cambrai from amiens BR1 chateau-thierry FR2 CNDc
  but:
    - {swap: BR1 chateau-thierry FR2 CNDc -> BR1 chateau-thierry FR2, refused: 12.1.11.1}
    - {swap: CNDc -> ANAc}
    - {swap: CNDc -> PTc}
    - {check: attack cambrai from calais BRc chateau-thierry CNDc}
    - {check: attack cambrai from amiens BR1 BE1 calais BRc}
    - {check: attack cambrai from amiens BE1 calais BRc, refused: 12.1.11.1}
    - {check: attack cambrai from amiens BR1 BE1 chateau-thierry FR2 CNDc, refused: 12.1.11.1}

- case: A reduced army still brings the Army Table
  pitfall: 69
  units: cracow (AH1); czestochowa RUc
  do: attack czestochowa from cracow (AH1) | dice 5 1
  then: {czestochowa: none}
  but:
    - {swap: (AH1) -> AHc, then: {eliminated: none}}

- case: Units that retreated earlier add nothing, soak up nothing and die to any hit
  pitfall: 69 91 S15
  units: oppeln GEc; czestochowa RU1; breslau GEc; lodz RUc
  reserve: RUc
  do: attack czestochowa from oppeln GEc | cards AP6 | dice 1 1 | retreat RU1 lodz; attack lodz from breslau GEc | dice 2 3 | retreat (RUc) warsaw
  then: {breslau: GEc, warsaw: (RUc), eliminated: RU1, reserve: RUc}
  but:
    - {swap: dice 2 3 | retreat (RUc) warsaw -> dice 1 3, then: {lodz: RU1 RUc, breslau: GEc}}
    - {cp: plock warsaw ivangorod, swap: cards AP6 | dice 1 1 | retreat RU1 -> great-retreat yes | retreat RU1 & dice 2 3 | retreat (RUc) warsaw -> great-retreat no | dice 2 3, this_turn: AP27, then: {eliminated: has RU1, removed: none}}

- case: A fort that shelters only retreated units fights as an empty one
  pitfall: S6
  mandates: {cp: AH}
  units: oppeln GEc; czestochowa RUc; tarnow AHc
  trenches: ivangorod ap 1
  do: attack czestochowa from oppeln GEc | dice 2 1 | retreat (RUc) ivangorod; attack ivangorod from tarnow AHc | dice 4 3
  then: {forts.ivangorod: destroyed, ivangorod: none, tarnow: AHc, mandates.cp: none}
  but:
    - {swap: tarnow AHc | dice 4 3 -> tarnow AHc lublin AH1 | dice 4 3, add: lublin AH1}
    - {swap: tarnow AHc | dice 4 3 -> tarnow AHc lublin AH1 | flank tarnow 6 | dice 4 3, add: lublin AH1, trenches: none, refused: 12.3.1}
    - {swap: dice 4 3 -> cards AP4 | dice 4 3, then: {tarnow: (AHc)}}

- case: Shifts add up and stop at the edge of the table
  pitfall: 70
  units: dijon FR1 FR2; belfort GEc GEc GEc
  cp: belfort
  trenches: belfort cp 2
  do: attack belfort from dijon FR1 FR2 | dice 2 4 | defender GEc (GEc) | attacker FR1
  then: {belfort: GEc GEc, dijon: (FR1) FR2}
  but:
    - {trenches: belfort cp 1, swap: dice 2 4 | defender GEc (GEc) -> dice 3 4 | defender GEc GEc GEc, then: {belfort: (GEc) (GEc) (GEc), dijon: (FR1) FR2}}
    - {add: dijon FRc, do: attack belfort from dijon FRc | dice 5 1, then: {belfort: GEc GEc (GEc)}}
    - {add: dijon FRc, do: attack belfort from dijon FRc | dice 4 1, then: {belfort: GEc GEc GEc}}

- case: An empty fort gains nothing from its trench
  pitfall: 70
  units: tarnow AHc
  trenches: ivangorod ap 2
  do: attack ivangorod from tarnow AHc | dice 4 3
  then: {forts.ivangorod: destroyed, tarnow: AHc}

- case: The Sinai penalty falls on attacks made from Sinai alone
  pitfall: 71
  units: sinai BRc; gaza (TUc)
  destroyed: gaza beersheba
  do: attack gaza from sinai BRc | dice 4 1
  then: {gaza: (TUc)}
  but:
    - {swap: 4 1 -> 5 1, then: {gaza: none}}
    - {swap: sinai BRc | dice 4 1 -> sinai BRc beersheba NE | dice 1 1, add: beersheba NE, then: {gaza: none}}
    - {card: AP49, swap: attack -> event AP49; end; pass; attack & 4 1 -> 2 1, then: {gaza: none, AP49: removed}}
    - {played: AP49, units: sinai TUc; cairo (BRc), do: attack cairo from sinai TUc | dice 6 1, then: {cairo: (BRc)}}

- case: A card that cancels the trench comes first and opens the flank
  pitfall: 72
  topic: cards.trench
  played: CP54
  units: sedan GE1; brussels GEc; cambrai (FRc)
  trenches: cambrai ap 1
  do: attack cambrai from sedan GE1 brussels GEc | early CP50 | flank sedan 3 | cards CP50 | dice 1 6
  then: {cambrai: none, brussels: GEc, CP50: removed}
  but:
    - {swap: early CP50 | ->, then: {cambrai: none, brussels: GEc}}
    - {swap: cards CP50 | ->, then: {cambrai: none, brussels: GEc, CP50: removed}}
    - {swap: early CP50 | -> & cards CP50 | ->, refused: 12.3.1}
    - {swap: early CP50 | -> early |, refused: 12.3.1}
    - {swap: early CP50 | flank sedan 3 -> early, refused: 12.2.4}
    - {swap: CP50 -> CP15, trenches: none, refused: 12.2.4}

- case: Tanks cancel the shifts of a trench and nothing else
  pitfall: 73 44
  card: AP48
  played: AP28
  units: amiens BRc; calais (BRc); cambrai GEc (GEc)
  cp: sedan
  trenches: cambrai cp 2
  do: attack cambrai from amiens BRc calais (BRc) | cards AP48 | dice 5 4 | defender GEc (GEc) | attacker (BRc)@calais | retreat (GEc) sedan; end
  then: {sedan: (GEc), amiens: BRc, AP48: discard}
  but:
    - {units: amiens BRc; calais (BRc); cambrai GEc GEc, do: attack cambrai from amiens BRc calais (BRc) | cards AP48 | dice 5 3 | defender GEc (GEc) | attacker (BRc)@calais | hold GEc, then: {cambrai: (GEc)}}
    - {swap: AP48 | dice 5 4 -> AP48 CP18 | dice 5 3}
    - {swap: AP48 -> AP48 CP64, refused: CP64}
    - {played: none, refused: AP48}
    - {played: none, scenario: historical, options: valiant}
    - {units: verdun BRc; sedan GEc, trenches: sedan cp 1, do: attack sedan from verdun BRc | cards AP48 | dice 1 1, refused: AP48}

- case: Tanks do not open the flank of a trench
  pitfall: 73
  played: AP28
  units: amiens BR1; calais BRc; cambrai (GEc)
  cp: sedan
  do: attack cambrai from amiens BR1 calais BRc | flank amiens 6 | cards AP48 | dice 1 1
  but:
    - {trenches: cambrai cp 1, refused: 12.3.1}

- case: A flanking space adds one unless it touches other enemy units
  pitfall: 74
  summary: flank-bonus
  units: sedan GE1; brussels (GEc); cambrai (FRc)
  do: attack cambrai from sedan GE1 brussels (GEc) | flank sedan 3 | dice 1 6
  then: {brussels: (GEc)}
  but:
    - {swap: sedan 3 -> sedan 2, then: {brussels: none}}
    - {add: ostend BEc, then: {brussels: none}}
    - {add: verdun FR1, then: {brussels: (GEc)}}
    - {add: verdun FR1, swap: flank sedan -> flank brussels, then: {brussels: none}}
    - {swap: brussels -> calais, cp: brussels ostend, add: london BR1, then: {calais: (GEc)}}
    - {swap: brussels (GEc) | -> |, refused: 12.3.1}
    - {swap: GE1 -> GEc, refused: 12.3.1}

- case: London adds to a flank attempt
  pitfall: S9
  units: london BRc; rouen BR1; le-havre (GEc)
  do: attack le-havre from london BRc rouen BR1 | flank rouen 3 | dice 1 6
  then: {london: BRc}
  but:
    - {swap: rouen 3 -> rouen 2, then: {london: (BRc)}}

- case: After a flank attack only what is left fires back
  pitfall: 75
  units: tarnow AH1 (AHc); czestochowa (AHc); ivangorod RUc
  do: attack ivangorod from tarnow AH1 (AHc) czestochowa (AHc) | flank tarnow 6 | dice 2 4
  then: {ivangorod: none, forts.ivangorod: none, eliminated: RUc AHc}
  but:
    - {swap: dice 2 4 -> dice 4 4, then: {forts.ivangorod: destroyed, eliminated: RUc}}
    - {destroyed: ivangorod, reserve: RUc, swap: ivangorod RUc -> ivangorod (RU1) & dice 2 4 -> dice 2 3, then: {eliminated: RU1, tarnow: AH1 (AHc), czestochowa: (AHc)}}

- case: A card outlives the unit that qualified for it
  pitfall: 76
  units: amiens (BRc) FR1; calais FRc; cambrai GEc (GEc)
  cp: sedan
  do: attack cambrai from amiens (BRc) FR1 calais FRc | flank amiens 1 | cards AP18 | dice 2 2 | attacker (BRc)
  then: {eliminated: BRc GEc GEc}

- case: Kemal fires on the Army Table even when no strength is left
  pitfall: 76
  units: basra (NE); ahwaz (BRc); qurna TUc (TUc) (TUc)
  do: attack qurna from basra (NE) ahwaz (BRc) | flank basra 6 | cards CP31 | dice 1 2 | defender TUc (TUc)
  then: {ahwaz: none, qurna: (TUc) (TUc)}
  but:
    - {swap: cards CP31 | ->, then: {ahwaz: (BRc)}}

- case: Losses come as close to the Loss Number as they can, replacement corps included
  pitfall: 77
  units: koblenz GE2; sedan FR5 (FR6)
  reserve: FRc
  do: attack sedan from koblenz GE2 | dice 6 4 | defender (FR6)=FRc FRc (FRc)
  then: {sedan: FR5, eliminated: FR6 FRc, koblenz: (GE2)}
  but:
    - {swap: defender (FR6)=FRc FRc (FRc) -> defender FR5, refused: 12.4.3}
    - {swap: defender (FR6)=FRc FRc (FRc) -> defender FR5 (FR6)=FRc, refused: 12.4.3}
    - {do: attack koblenz from sedan FR5 (FR6) | dice 1 6 | attacker (FR6)=FRc FRc (FRc), then: {sedan: FR5}}
    - {do: attack koblenz from sedan FR5 (FR6) | dice 1 6 | attacker FR5, refused: 12.4.3}

- case: A fallen army is replaced by the best corps in reserve
  pitfall: 78
  units: sedan FR1; koblenz (GE1)
  reserve: GEc (GEc)
  do: attack koblenz from sedan FR1 | dice 4 4 | defender (GE1)=GEc
  then: {koblenz: GEc, reserve: (GEc), eliminated: GE1}
  but:
    - {swap: =GEc -> =(GEc), refused: 12.4.4}
    - {swap: =GEc -> =(GEc), reserve: (GEc), then: {koblenz: (GEc), eliminated: GE1}}
    - {swap: =GEc ->, reserve: AHc, then: {koblenz: none, removed: GE1}}
    - {swap: =GEc -> =POLc, reserve: GEc POLc, then: {koblenz: POLc}}
    - {reserve: GEc POLc, then: {koblenz: GEc}}

- case: With no corps in reserve, losses that cannot be met cost a whole army
  pitfall: 79
  units: sedan GE1 GE2; cambrai FR1 FR2
  do: attack cambrai from sedan GE1 GE2 | dice 6 1 | defender FR1 (FR1)
  then: {removed: FR1}
  but:
    - {swap: FR1 (FR1) -> FR2 (FR2), then: {removed: FR2}}
    - {swap: FR1 (FR1) -> FR1 FR2, refused: 12.4.4.2}

- case: The BEF and its corps belong together
  pitfall: 80 83
  units: sedan GE1; cambrai (BEF)
  reserve: BEFc BRc
  do: attack cambrai from sedan GE1 | dice 2 3 | defender (BEF)=BEFc
  then: {cambrai: BEFc, removed: BEF}
  but:
    - {swap: =BEFc -> =BRc, refused: 12.4.4}
    - {swap: (BEF) -> (BR1), refused: 12.4.4}
    - {swap: (BEF) -> (BR1) & =BEFc ->, reserve: BEFc AUSc CNDc PTc, then: {cambrai: none, removed: BR1}}

- case: Some attackers take the first loss
  pitfall: 81
  units: cambrai BEF BR1 BRc; sedan GE1
  do: attack sedan from cambrai BEF BR1 BRc | dice 1 2 | attacker BEF
  but:
    - {swap: attacker BEF -> attacker BR1, refused: 12.4.5}
    - {swap: dice 1 2 | attacker BEF -> dice 1 1 | attacker BRc (BRc)}
    - {do: attack cambrai from sedan GE1 | dice 2 1 | defender BR1}

- case: The order of first losses below the BEF
  pitfall: 81
  units: cambrai BEFc AUSc CNDc; sedan GE1
  do: attack sedan from cambrai BEFc AUSc CNDc | dice 1 1 | attacker BEFc
  but:
    - {swap: attacker BEFc -> attacker AUSc CNDc, refused: 12.4.5}
    - {swap: BEFc -> MEF}
    - {swap: attacker BEFc -> attacker AUSc CNDc & BEFc -> MEF, refused: 12.4.5}
    - {swap: attacker BEFc -> attacker CNDc BRc & BEFc -> BRc}
    - {swap: attacker BEFc -> attacker AUSc BRc & BEFc -> BRc}
    - {swap: attacker BEFc -> attacker BRc (BRc) & BEFc -> BRc, refused: 12.4.5}
    - {units: czestochowa CAU RU1; oppeln GE1, do: attack oppeln from czestochowa CAU RU1 | dice 1 1 | attacker CAU}
    - {units: czestochowa CAU RU1; oppeln GE1, do: attack oppeln from czestochowa CAU RU1 | dice 1 1 | attacker RU1, refused: 12.4.5}

- case: A fort falls only to what is left when all its defenders are gone
  pitfall: 82
  units: metz GE4; nancy FRc
  do: attack nancy from metz GE4 | dice 4 1
  then: {nancy: none, forts.nancy: destroyed}
  but:
    - {swap: 4 1 -> 3 1, then: {nancy: none, forts.nancy: none}}
    - {swap: FRc -> (FR1) & 4 1 -> 6 1, then: {forts.nancy: destroyed}}
    - {swap: FRc -> (FR1) & 4 1 -> 6 1, reserve: FRc, then: {nancy: none, forts.nancy: none}}
    - {swap: FRc -> FR1 & 4 1 -> 6 1, then: {forts.nancy: none, removed: none}}

- case: Irreplaceable units and unsupplied armies die for good
  pitfall: 83
  units: sedan GE1; cambrai (FR1)
  reserve: FRc BRc RUc TUc
  do: attack cambrai from sedan GE1 | dice 6 1
  then: {removed: none, eliminated: FR1 FRc}
  but:
    - {cp: amiens calais chateau-thierry brussels, then: {removed: FR1, eliminated: FRc}}
    - {swap: (FR1) -> (AoO), then: {removed: AoO, eliminated: FRc}}
    - {swap: (FR1) -> (NE), then: {removed: NE}}
    - {swap: (FR1) -> (MEF), then: {removed: MEF}}
    - {swap: (FR1) -> BEFc, then: {removed: BEFc, eliminated: none}}
    - {swap: (FR1) -> (CAU) & sedan -> oppeln & cambrai -> czestochowa, then: {removed: CAU}}
    - {units: basra NE; qurna (YLD), do: attack qurna from basra NE | dice 6 1, then: {removed: YLD}}
    - {units: basra NE; qurna (AoI) SNc, do: attack qurna from basra NE | dice 6 1 | defender (AoI)=TUc SNc (SNc), then: {removed: AoI SNc}}

- case: Irreplaceable corps are gone for good when they starve or are trapped
  pitfall: 83
  war: 4 4
  phase: last-action
  units: kassel BEFc BRc; dijon SNc
  do: pass
  then: {removed: BEFc SNc, eliminated: BRc}
  but:
    - {phase: action, units: alexandria BRc; libya SNc, do: attack libya from alexandria BRc | dice 2 1, then: {removed: SNc}}

- case: The margin between the Loss Numbers sets the retreat
  pitfall: 84
  units: sedan GE1; cambrai FR1
  do: attack cambrai from sedan GE1 | dice 1 1 | retreat FR1 amiens
  then: {amiens: FR1, sedan: GE1, ap: cambrai}
  but:
    - {swap: amiens -> amiens rouen, refused: 12.5.2}
    - {swap: 1 1 -> 2 1 & FR1 amiens -> (FR1) amiens rouen, then: {rouen: (FR1)}}
    - {swap: 1 1 -> 2 1 & FR1 amiens -> (FR1) amiens, refused: 12.5.2}
    - {swap: 1 1 -> 1 2, refused: 12.5.1}
    - {do: attack cambrai from sedan GE1 | dice 4 4, then: {cambrai: (FR1), sedan: (GE1)}}

- case: The corps that has just replaced an attacker counts as fresh
  pitfall: S3
  units: sedan (GE1); cambrai FR1
  reserve: GEc
  do: attack cambrai from sedan (GE1) | dice 6 4 | retreat (FR1) amiens | advance GEc cambrai
  then: {cambrai: GEc, amiens: (FR1)}

- case: Standing fast costs a step, never the last
  pitfall: 85
  units: koblenz GE1; sedan FR1 FRc
  do: attack sedan from koblenz GE1 | dice 2 1 | defender FR1 | hold FRc
  then: {sedan: (FR1) (FRc)}
  but:
    - {swap: hold FRc -> hold (FR1), then: {sedan: FRc, removed: FR1}}
    - {swap: sedan -> cambrai & koblenz -> sedan, refused: 12.5.3}
    - {units: koblenz GE1; sedan FR1, swap: hold FRc -> hold (FR1), refused: 12.5.3}
    - {units: koblenz GE1; sedan FR1, swap: hold FRc -> hold (FR1)=FRc, reserve: FRc, then: {sedan: FRc, eliminated: FR1}}
    - {swap: hold FRc -> hold free, refused: 12.5.3}

- case: An army with no way back is lost for good
  pitfall: 86
  topic: lost-in-retreat
  units: lyon GE1; grenoble FR1
  cp: sedan chateau-thierry melun nevers
  reserve: FRc
  do: attack grenoble from lyon GE1 | dice 1 1
  then: {grenoble: none, removed: FR1, reserve: FRc, eliminated: none}

- case: An army whose replacement cannot retreat is lost for good too
  pitfall: 86
  topic: lost-in-retreat
  units: cambrai GE1; amiens GEc; ostend GEc; calais (FR1)
  cp: sedan brussels
  reserve: FRc
  do: attack calais from cambrai GE1 | dice 3 1
  then: {calais: none, removed: FR1, eliminated: FRc}

- case: An army whose own corps fell in the fight can be rebuilt, though the other corps is trapped
  topic: for
  units: cambrai GE1 GEc; amiens GEc; ostend GEc; calais (FR1) FRc
  cp: sedan brussels
  reserve: FRc
  do: attack calais from cambrai GE1 GEc | dice 6 1 | defender (FR1)=FRc FRc~FR1 (FRc)~FR1
  then: {calais: none, removed: none, eliminated: FR1 FRc FRc}
  but:
    - {swap: (FRc)~FR1 -> FRc, then: {removed: FR1, eliminated: FRc FRc}}

- case: The Montenegrins never leave Cetinje on foot
  pitfall: 87
  units: cetinje MNc; mostar AHc
  do: attack mostar from cetinje MNc | dice 5 1 | retreat (AHc) sarajevo
  then: {sarajevo: (AHc)}
  but:
    - {swap: sarajevo -> sarajevo | advance MNc mostar, refused: 12.7.1}
    - {do: move MNc cetinje tirana, refused: 11.1.5}
    - {do: attack cetinje from mostar AHc | dice 5 1, then: {eliminated: MNc, tirana: none}}

- case: Where a retreat may go
  pitfall: 88
  units: koblenz GE1; sedan FR1; cambrai FRc FRc FRc
  do: attack sedan from koblenz GE1 | dice 2 1 | retreat (FR1) cambrai chateau-thierry
  then: {chateau-thierry: (FR1)}
  but:
    - {swap: cambrai chateau-thierry -> cambrai sedan, refused: 12.5.5}
    - {swap: cambrai chateau-thierry -> chateau-thierry cambrai, refused: 12.5.5}
    - {swap: cambrai chateau-thierry -> koblenz aachen, refused: 12.5.5}

- case: A retreat avoids an enemy fort unless it is besieged, and then counts it as friendly
  pitfall: 88 S4
  units: koblenz GE1; sedan FR1; metz FR2
  do: attack sedan from koblenz GE1 | dice 1 1 | retreat FR1 metz
  then: {metz: FR1 FR2}
  but:
    - {swap: ; metz FR2 ->, refused: 12.5.5}

- case: A two-space retreat shuns a dead end, and units may part
  pitfall: 89
  units: nantes GE1; la-rochelle FR1 FRc
  cp: sedan cambrai amiens rouen le-mans poitiers
  do: attack la-rochelle from nantes GE1 | dice 4 1 | retreat (FR1) (FRc) poitiers tours
  then: {tours: (FR1) (FRc)}
  but:
    - {swap: poitiers tours -> bordeaux eliminated, refused: 12.5.5}
    - {units: koblenz GE1; sedan FR1 FRc, cp: none, do: attack sedan from koblenz GE1 | dice 4 1 | retreat (FR1) cambrai amiens | retreat (FRc) verdun nancy, then: {amiens: (FR1), nancy: (FRc)}}

- case: A retreat takes only the space where it ends
  pitfall: 90
  units: nantes GE1; la-rochelle FR1
  cp: sedan cambrai amiens rouen le-mans poitiers tours
  do: attack la-rochelle from nantes GE1 | dice 2 1 | retreat (FR1) poitiers tours
  then: {ap: tours la-rochelle, cp: poitiers}
  but:
    - topic: lost-in-retreat
      add: tours GEc; bordeaux GEc
      swap: poitiers tours -> poitiers eliminated
      cp: sedan cambrai amiens rouen le-mans poitiers
      then: {removed: FR1, cp: poitiers}

- case: A retreat prefers friendly, supplied ground
  units: koblenz GE1; sedan FR1
  cp: cambrai
  do: attack sedan from koblenz GE1 | dice 1 1 | retreat FR1 verdun
  but:
    - {swap: verdun -> cambrai, refused: 12.5.5}

- case: Withdrawal is always a retreat of one space
  pitfall: 92
  card: AP6
  units: koblenz GE1; sedan FR1
  do: attack sedan from koblenz GE1 | cards AP6 | dice 3 1 | retreat FR1 cambrai | advance GE1 sedan; end
  then: {cambrai: FR1, sedan: GE1, AP6: removed}
  but:
    - {swap: 3 1 -> 1 2, then: {cambrai: FR1}}
    - {swap: 3 1 -> 1 6 & | advance GE1 sedan ->, then: {cambrai: FR1, koblenz: (GE1)}}
    - {swap: cambrai -> cambrai amiens, refused: 12.6.4}
    - {swap: retreat FR1 cambrai | advance GE1 sedan -> hold FR1, refused: 12.6.5}
    - {do: attack koblenz from sedan FR1 | cards AP6 | dice 1 1, refused: AP6}
    - {card: CP56, do: attack koblenz from sedan FR1 | cards CP56 | dice 4 1 | retreat GE1 aachen; end, then: {aachen: GE1, CP56: removed}}
    - {units: cambrai GEc; amiens GEc; ostend GEc; calais FR1, cp: sedan brussels, do: attack calais from cambrai GEc | cards AP6 | dice 1 1, then: {removed: FR1}}

- case: Under Withdrawal the corps take the losses and one of their steps returns
  pitfall: 93
  units: sedan GE1; cambrai BR1 BRc BRc
  do: attack cambrai from sedan GE1 | cards AP6 | dice 2 1 | defender BRc (BRc) BRc | restore BRc | retreat BR1 BRc amiens
  then: {amiens: BR1 BRc, eliminated: BRc}
  but:
    - {swap: restore BRc | retreat BR1 BRc -> restore (BRc) | retreat BR1 (BRc) (BRc), then: {eliminated: none}}
    - {swap: defender BRc (BRc) BRc | restore BRc | retreat BR1 BRc -> defender BR1 | restore BR1 | retreat BR1 BRc BRc, refused: 12.6.9}
    - {units: sedan GE1; cambrai BR1 BRc, do: attack cambrai from sedan GE1 | cards AP6 | dice 4 1 | defender BR1 BRc | restore BRc | retreat (BR1) BRc amiens}
    - {units: sedan GE1; cambrai BR1 BRc, do: attack cambrai from sedan GE1 | cards AP6 | dice 4 1 | defender BR1 BRc | restore BR1 | retreat BR1 (BRc) amiens, refused: 12.6.3}

- case: Withdrawal saves an army without a corps only from an exact Loss Number
  pitfall: 94
  topic: withdrawal-in-fort
  units: metz GE1; verdun (FR1)
  do: attack verdun from metz GE1 | cards AP6 | dice 2 1 | retreat (FR1) bar-le-duc
  then: {bar-le-duc: (FR1), removed: none, forts.verdun: none}
  but:
    - {swap: 2 1 | retreat (FR1) bar-le-duc -> 4 1, then: {removed: FR1, forts.verdun: none}}
    - {destroyed: verdun, then: {bar-le-duc: (FR1)}}
    - {destroyed: verdun, swap: 2 1 | retreat (FR1) bar-le-duc -> 4 1, then: {removed: FR1}}

- case: The fort can fall although Withdrawal brings a corps back
  pitfall: S19
  topic: withdrawal-in-fort
  units: metz GE1; nancy FRc
  do: attack nancy from metz GE1 | cards AP6 | dice 4 1 | retreat (FRc) bar-le-duc
  then: {forts.nancy: destroyed, bar-le-duc: (FRc)}

- case: The step that Withdrawal returns has missed the firing
  pitfall: 95
  units: sedan (GE1); brussels (GEc); cambrai FRc
  do: attack cambrai from sedan (GE1) brussels (GEc) | flank sedan 6 | cards AP6 | dice 1 6 | retreat (FRc) amiens
  then: {amiens: (FRc), brussels: (GEc)}
  but:
    - {swap: flank sedan 6 | ->, then: {brussels: none}}

- case: Only fresh units that attacked advance, and not past a wiped-out defender
  pitfall: 96
  units: sedan GE1 (GE2) GE3; cambrai (FRc)
  do: attack cambrai from sedan GE1 (GE2) | dice 1 1 | advance GE1 cambrai
  then: {cambrai: GE1, cp: cambrai, vp: 11}
  but:
    - {swap: advance GE1 -> advance (GE2), refused: 12.7.1}
    - {swap: advance GE1 -> advance GE3, refused: 12.1.8}
    - {swap: GE1 cambrai -> GE1 cambrai amiens, refused: 12.7.2}
    - {swap: GE1 cambrai -> GE1 cambrai | advance GE1 cambrai, refused: 12.1.8}

- case: An advance follows a long retreat, unless rough ground stops it
  pitfall: 97
  units: sedan GE1; chateau-thierry FR1
  do: attack chateau-thierry from sedan GE1 | dice 2 1 | retreat (FR1) melun nevers | advance GE1 chateau-thierry melun
  then: {melun: GE1, cp: chateau-thierry melun}
  but:
    - {swap: chateau-thierry melun -> chateau-thierry bar-le-duc, refused: 12.7.3}
    - {units: koblenz GE1; sedan FR1, do: attack sedan from koblenz GE1 | dice 2 1 | retreat (FR1) cambrai amiens | advance GE1 sedan cambrai, refused: 12.7.3}

- case: An empty fort must be destroyed before anyone advances
  pitfall: 98
  units: aachen GE1
  do: attack liege from aachen GE1 | dice 2 1 | advance GE1 liege
  then: {forts.liege: destroyed, cp: liege}
  but:
    - {swap: 2 1 -> 1 1, refused: 12.7.1}

- case: An abandoned fort is besieged before others pass it
  pitfall: 98
  units: metz GE1 GE2 GEc; nancy FR1 FR2
  do: attack nancy from metz GE1 GE2 GEc | dice 4 1 | defender FR1 | attacker GE2 | retreat (FR1) FR2 bar-le-duc dijon | advance GE1 nancy | advance GEc nancy bar-le-duc
  then: {nancy: GE1, bar-le-duc: GEc, forts.nancy: besieged}
  but:
    - {swap: advance GE1 nancy | ->, refused: 12.7.6}
    - {swap: advance GE1 nancy | advance GEc nancy bar-le-duc -> advance GEc nancy, refused: 12.7.6}

- case: Early on, the Channel spaces are entered only as the battle space
  pitfall: 99
  turn: 2
  war: 0 0
  units: sedan GE1; cambrai FR1
  do: attack cambrai from sedan GE1 | dice 2 1 | retreat (FR1) amiens rouen | advance GE1 cambrai
  but:
    - {swap: GE1 cambrai -> GE1 cambrai amiens, refused: 12.7.7}
    - {swap: GE1 cambrai -> GE1 cambrai amiens, played: CP8}
    - {swap: GE1 cambrai -> GE1 cambrai amiens, war: 4 0}
    - {units: cambrai GE1; amiens (FRc), cp: sedan, do: attack amiens from cambrai GE1 | dice 1 1 | advance GE1 amiens}

- case: An attack stops at each open choice and says whose it is
  topic: incomplete
  units: koblenz GE1; liege GEc; sedan FR1 FR2
  cp: liege
  hand: CP12
  do: attack sedan from koblenz GE1 liege GEc | dice 6 1 | defender FR1 | attacker GE1 | retreat (FR1) FR2 cambrai amiens | advance GEc sedan
  then: {sedan: GEc}
  but:
    - {swap: dice -> undecided flank | dice, needs: cp flank, then: {sedan: FR1 FR2, needs.order: 3}}
    - {swap: dice 6 1 | defender FR1 | attacker GE1 | retreat (FR1) FR2 cambrai amiens | advance GEc sedan -> dice 6 1, needs: ap losses.defender, then: {needs.options.count: 2}}
    - {swap: retreat (FR1) FR2 cambrai amiens | advance GEc sedan -> undecided hold, needs: ap hold}
    - {swap: retreat (FR1) FR2 cambrai amiens | advance GEc sedan -> undecided advance, needs: ap retreat}
    - {swap: advance GEc sedan -> undecided advance, needs: cp advance, then: {needs.options.count: 2}}
    - {swap: defender FR1 | attacker GE1 | retreat (FR1) FR2 cambrai amiens | advance GEc sedan -> defender | undecided hold advance, refused: 12.4.3}

- case: Cards, the Great Retreat and the step that Withdrawal returns are choices too
  topic: incomplete
  hand: CP12 AP6
  units: oppeln GE1; czestochowa RUc RUc
  do: attack czestochowa from oppeln GE1 | cards AP6 | dice 2 1 | restore RUc | retreat RUc lodz
  then: {lodz: RUc}
  but:
    - {swap: cards AP6 | dice 2 1 | restore RUc | retreat RUc lodz -> undecided cards, needs: ap cards.defender}
    - {swap: restore RUc | retreat RUc lodz -> undecided hold, needs: ap restore, then: {needs.options.count: 2}}
    - {this_turn: AP27, needs: ap great_retreat}

- case: Free orders need no card and leave the turn as it was
  topic: free
  free: true
  active: ap
  units: essen GE1; koblenz GE2; sedan (FRc)
  do: move GE1 essen aachen; attack sedan from koblenz GE2 | dice 1 1 | undecided cards | advance GE2 sedan
  then: {aachen: GE1, sedan: GE2, active: ap, actions.cp: one_op, actions.ap: none, cards.cp.discard: none}
  but:
    - {phase: draw, then: {phase: draw, sedan: GE2}}
    - {free: false, refused: 8.1.3}
    - {swap: essen aachen -> essen aachen koblenz frankfurt kassel, refused: 11.1.5}
    - {do: sr GE1 essen berlin, then: {berlin: GE1, active: ap}}

- case: A seed supplies the dice that are left out, and never overrides one
  topic: seed
  seed: 7
  units: koblenz GE1; sedan (FRc)
  do: attack sedan from koblenz GE1
  then: {sedan: none, orders.2.rolls: attacker defender}
  but:
    - {swap: from koblenz GE1 -> from koblenz GE1 | dice 5 2, then: {orders.2.rolls.attacker: 5, orders.2.rolls.defender: 2}}
    - {phase: mandates, do: mandates, then: {phase: action, orders.0.rolls.count: 2}}
    - {phase: draw, hand: CP3, do: draw cp, then: {cards.cp.hand.count: 8, CP3: hand}}

- case: When two armies fall and the reserve has one corps, their owner says which gets it
  units: sedan GE1 GE2 GE3; cambrai (FR5) (FR6)
  reserve: FRc
  do: attack cambrai from sedan GE1 GE2 GE3 | dice 6 1 | defender (FR6)=FRc (FR5) FRc
  then: {eliminated: FR6, removed: FR5}
  but:
    - {swap: (FR6)=FRc (FR5) -> (FR5)=FRc (FR6), then: {eliminated: FR5, removed: FR6}}
    - {swap: "| defender (FR6)=FRc (FR5) FRc ->", needs: ap losses.defender, then: {needs.options.count: 2}}
    - swap: "| defender (FR6)=FRc (FR5) FRc ->"
      cp: amiens calais brussels chateau-thierry
      needs: ap retreat

- case: The attacker with loss priority has first call on the reserve
  units: kamenets-podolski (CAU) (RU8); tarnopol AH3 AH4
  reserve: RUc
  do: attack tarnopol from kamenets-podolski (CAU) (RU8) | dice 1 3 | attacker (CAU)=RUc (RU8)
  then: {kamenets-podolski: RUc, removed: CAU RU8}
  but:
    - {swap: (CAU)=RUc (RU8) -> (RU8)=RUc (CAU), refused: 12.4.5}
    - {swap: (CAU)=RUc (RU8) -> (RU8)=RUc (CAU)=(RUc), reserve: RUc (RUc), refused: 12.4.5}
    - {swap: (CAU)=RUc (RU8) -> (RU8)=RUc (CAU)=RUc, reserve: RUc RUc, then: {removed: CAU, eliminated: RU8}}

- case: With room for one, the corps that gets away is the one whose army can be rebuilt
  units: insterberg GE8 GE9; libau GEc; memel (CAU) (RU1); szawli RU5 RU10
  reserve: RUc RUc
  do: attack memel from insterberg GE8 GE9 | dice 2 3 | defender (CAU) (RU1) | retreat RUc szawli | retreat RUc eliminated
  then: {removed: CAU, eliminated: RU1 RUc}
  but:
    - {swap: defender (CAU) (RU1) -> defender (RU1) (CAU), then: {removed: CAU, eliminated: RU1 RUc}}
    - {swap: RU5 RU10 -> RU5 RU10 RU3 & RUc szawli -> RUc eliminated, then: {removed: CAU RU1, eliminated: RUc RUc}}

- case: A step on one of two alike corps falls where it does not cost an army
  topic: for
  units: belfort FR1 FR2 FR3; mulhouse (GE7) GEc; strasbourg GE5 GE6
  reserve: GEc
  do: attack mulhouse from belfort FR1 FR2 FR3 | dice 3 2 | defender (GE7) GEc | retreat GEc strasbourg | retreat (GEc) eliminated
  then: {removed: none, eliminated: GE7 GEc}
  but:
    - {swap: GEc strasbourg | retreat (GEc) -> (GEc) strasbourg | retreat GEc, then: {removed: none, eliminated: GE7 GEc}}
    - {swap: defender (GE7) GEc -> defender (GE7) GEc~GE7, then: {removed: GE7, eliminated: GEc}}
    - {swap: defender (GE7) GEc -> defender GEc (GE7), then: {removed: none, eliminated: GE7 GEc}}
    - swap: dice 3 2 | defender (GE7) GEc -> dice 5 4 | defender (GE7) GEc GEc~GE7 & retreat GEc -> retreat (GEc)
      then: {removed: none, eliminated: GE7 GEc}

- case: A retreat takes the trench of a space that it passes through, but not the space
  units: nevers FR1 FR2 FR3; dijon GE2
  trenches: bar-le-duc ap 2
  do: attack dijon from nevers FR1 FR2 FR3 | dice 4 1 | retreat (GE2) bar-le-duc chateau-thierry
  then: {trenches.cp.bar-le-duc: 1, trenches.ap: none, ap: bar-le-duc, cp: chateau-thierry}
  but:
    - {trenches: bar-le-duc ap 1, then: {trenches.cp: none, trenches.ap: none}}
    - {trenches: bar-le-duc cp 2, cp: bar-le-duc, then: {trenches.cp.bar-le-duc: 2}}

- case: A space that only their siege supplied is not in supply for retreating besiegers
  units: grodno RU1 RU2; kovno GE8
  cp: vilna
  do: attack kovno from grodno RU1 RU2 | dice 3 2 | retreat (GE8) insterberg
  then: {insterberg: (GE8)}
  but:
    - {swap: (GE8) insterberg -> (GE8) vilna, refused: 12.5.5}
    - {swap: (GE8) insterberg -> (GE8) vilna, cp: vilna kovno, then: {vilna: (GE8)}}

- case: Of first spaces that rank alike, a retreat takes one that leads to supply
  units: vienna AH1 AH2; brun RU5
  do: attack brun from vienna AH1 AH2 | dice 2 1 | retreat (RU5) olmutz oppeln
  then: {oppeln: (RU5)}
  but:
    - {swap: olmutz oppeln -> kolin prague, refused: 12.5.5}
    - {swap: olmutz oppeln -> kolin prague, ap: kolin, then: {prague: (RU5)}}
