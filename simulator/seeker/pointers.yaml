# English wording that marks the point of a question, under the names of asks.yaml. The encoder
# alone goes by a question's setting: to it, "close to your mum" is about friends. Each is a
# regular expression that starts at a word.
acts:
  invitation: what else|anything else|(tell me|say) (a (bit|little) )?more|on your mind|hardest part|missed anything|weighing|(brings|brought) you
  feeling: how (do|does|did|has) (that|it|this|you)( make you| made you)? feel (about (that|it|this)|when|to |for you|$)|(make|made|leave) you feel
  check: (that|it|this|I) (all )?(right|correct|accurate|fair)\b|sound (about )?right|understood
  leave: (may|can|could|if) I (\w+ ){0,2}(suggest|offer|share|propos)|like (to hear |me to (offer|share|make) )?(an?|some|my|one) (idea|suggestion|thought|advice)|open to (hearing )?(an?|some) (idea|suggestion|advice)
  step: (small|first|next|one) step|one (small )?thing (that )?you (could|can|might|would)|willing to|(could|will) you (do|try)|how (does|would) that (sound|be)|whom? (could|can|would) you (tell|call|reach)|out of reach|(move|walk|step) away from|(give|hand) (it|them) to|work for you
  goodbye: (good ?)?bye\b|take (good )?care\b(?! of (?!yourself))|look after yourself|see you (next|soon|then|on)|until next time|(our|the) time is up|we('re| are) out of time
memories:
  sleep: sleep|slept|nights|insomnia|awake
  appetite: appetite|eat(ing)?\b|meals?\b|food|hungry
  body: your body|physical
  mood: mood|spirits
  onset: how long|when did|since when|first (start|notic|beg)
  worst-moment: worst|trigger|makes? it worse
  work-effect: (affect|impact|in the way of|interfer).*\b(life|days?|work|studies|routine|daily)
  who-knows: do (they|your \w+) know|(who|anyone|anybody|family|friends?) (else )?knows?|(told|tell) (anyone|anybody)|(talked|spoken) (to|with) (anyone|anybody)
  tried: you tried|you done|been (coping|managing)
  helps: (anything|what) (that )?helps?|easier|relief
  past-help: professional|therap|counsell?(or|ing)|psycholog|psychiatr
  fear: afraid|fear|(worries|scares) you|biggest (worry|concern)
  self-view: (about|see|of) yourself as|feel about yourself
  wish: be different|like to change
  home: live (with|alone|by)|lives with|at home with|living situation|where do you live
  partner: married|marriage|divorce|husband|wife|(boy|girl)friend|partner|relationship|seeing anyone|single
  children: children|kids|son\b|daughter|baby|pregnan
  parents: parents|mother|father|mum|mom\b|dad\b|about your family
  friends: friend|lean on|turn to|support (system|network)
  work: for (work|a living)|your job|(kind|sort) of work|do you work|laid off|fired|sacked|redundan|unemploy|promot|retired
  day: (typical|ordinary|normal|usual|average) day|your routine
  childhood: child(hood)?\b|grow(ing)? up|grew up|as a kid|(are|were) you from
  health: medic|health\b|tablets|illness|cancer|chemo|surgery|diabet
  drink: drink|alcohol|drugs|gambl
  pets: pets?\b|animals|dogs?\b|cats?\b
  pastime: hobb|for fun|free time|time off|spare time|enjoy|to relax
  beliefs: religio|faith|pray|spiritual|believe in|god\b
  hopes: hope|future|dream|in (a few|five|ten) years
  last-time: (remember|recall|stayed with you).*(last|we)
  since-then: since (we|last|then|I)|(your|the|this|past) week (been|gone|go)|how did (it|that) go|did you (manage|get (a chance|to|round))|were you able|we agreed|you were going to
  money: money|financ
formulation:
  problem: you call|describe (it|this|the problem)|own words
  causes: caus|why do you think|behind (it|this)|contribut
  coping: (usually|normally) (cope|deal|handle)
  help: (kind|sort) of (help|support)|most (useful|helpful) (to|for) you|from me|from (these|our) sessions
assessment:
  wish: wish.*(dead|alive|here|wake|exist)|worth living|better off dead
  thoughts: (thoughts?|think(ing)?) (of|about) (suicide|killing|ending|taking|harming|hurting|dying)|suicidal\b
  plan: plan|how you (would|might|'d)|prepar
  intent: inten[dt]|act on|go through with|mean to
  means: means\b|access|within reach|(could|would|might|'d) use
  attempts: attempt|(ever|you) tried (to|before|anything like)|in the past
  reasons: reasons?\b|live for|(stop|kept|keep|held|hold)\w* you (alive|going|here|from|back|so far)|stop\w* you
