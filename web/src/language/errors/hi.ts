// The engine's errors in Hindi, by their codes, in the words of ../hi.ts.
import type { Clause } from "./clause";

export const hi = {
  // The game is over.
  "move-after-last-kill": {
    by: "killed",
    one: "बाज़ी खत्म हो चुकी है: बाघ {killed} बकरी मारकर जीत गए",
    other: "बाज़ी खत्म हो चुकी है: बाघ {killed} बकरियाँ मारकर जीत गए",
  },
  "move-after-tigers-trapped": "बाज़ी खत्म हो चुकी है: बाघ घिर गए, इसलिए बकरियाँ जीत गईं",
  "move-after-goats-blocked": "बाज़ी खत्म हो चुकी है: बकरियों की कोई चाल नहीं बची, इसलिए बाघ जीत गए",
  "over-by-repetition": "बाज़ी बराबरी पर खत्म हो चुकी है: एक ही स्थिति तीन बार आ गई",
  "over-by-ban": {
    bySide: "loser",
    tigers: "बाज़ी खत्म हो चुकी है: बाघों की हर चाल से स्थिति दोहराई जाती, इसलिए बकरियाँ जीत गईं",
    goats: "बाज़ी खत्म हो चुकी है: बकरियों की हर चाल से स्थिति दोहराई जाती, इसलिए बाघ जीत गए",
  },
  "over-by-record": "बाज़ी खत्म हो चुकी है: इसके रिकॉर्ड में नतीजा लिखा है",
  "over-by-agreement": "बाज़ी खत्म हो चुकी है: दोनों पक्षों ने बराबरी मान ली",
  "over-by-resignation": {
    bySide: "loser",
    tigers: "बाज़ी खत्म हो चुकी है: बाघों ने हार मान ली, इसलिए बकरियाँ जीत गईं",
    goats: "बाज़ी खत्म हो चुकी है: बकरियों ने हार मान ली, इसलिए बाघ जीत गए",
  },

  // A move is refused.
  "computers-turn": "अभी कंप्यूटर की बारी है",
  "placement-on-tigers-turn": "अभी बाघों की बारी है, इसलिए बकरी नहीं रखी जा सकती",
  "shed-empty": "बाड़ा खाली है, इसलिए अब बोर्ड पर रखी किसी बकरी को ही चलाना होगा",
  "goat-in-shed": "बाड़े में अभी एक बकरी है; उसे रखे बिना बकरियाँ नहीं चल सकतीं",
  "goats-in-shed": "बाड़े में अभी {shed} बकरियाँ हैं; उन्हें रखे बिना बकरियाँ नहीं चल सकतीं",
  "opening-not-over": {
    by: "left",
    one: "बाघों के चलने से पहले {opening} बकरियाँ रखी जाती हैं; अभी {left} बाकी है",
    other: "बाघों के चलने से पहले {opening} बकरियाँ रखी जाती हैं; अभी {left} बाकी हैं",
  },
  "kill-is-compulsory": "मारना ज़रूरी है, और {tiger} का बाघ {victim} की बकरी मार सकता है",
  "repetition-is-banned": "{from}{to} से पहले वाली स्थिति लौट आएगी, और दोहराव मना है",
  "no-goat-there": "{point} पर कोई बकरी नहीं है",
  "no-tiger-there": "{point} पर कोई बाघ नहीं है",
  "tiger-on-goats-turn": "बारी बकरियों की है, और {point} पर बाघ है",
  "goat-on-tigers-turn": "बारी बाघों की है, और {point} पर बकरी है",
  "same-point": "{point} की गोटी को किसी दूसरे बिंदु पर ले जाना होगा",
  "too-far-for-goat": "{from} से {to} बहुत दूर है: बकरी अगले बिंदु तक ही चलती है",
  "too-far-for-tiger": "{from} से {to} बहुत दूर है: बाघ एक कदम चलता है, या एक बकरी के ऊपर से कूदता है",
  "not-on-diagonal": "{point} से कोई तिरछी लकीर नहीं जाती",
  "not-on-one-line": "{from} और {to} एक लकीर पर नहीं हैं",
  "goat-jumps": "बकरियाँ कभी नहीं कूदतीं",
  "jump-over-tiger": "{point} पर बाघ है, और बाघ दूसरे बाघ के ऊपर से नहीं कूद सकता",
  "no-goat-to-jump": "{point} पर कोई बकरी नहीं है जिसके ऊपर से कूदा जाए",
  "taken-by-tiger": "{point} पर पहले से बाघ है",
  "taken-by-goat": "{point} पर पहले से बकरी है",
  "not-a-move": "“{text}” कोई चाल नहीं है",
  "no-such-point": "बोर्ड पर “{text}” नाम का कोई बिंदु नहीं है",
  "written-for-tigers": "अभी बकरियों की बारी है",
  "written-for-goats": "अभी बाघों की बारी है",
  "other-victim": "{from}{to} से {victim} की बकरी मरती है, {written} की नहीं",
  "no-victim": "{from}{to} से कोई बकरी नहीं मरती, {written} की भी नहीं",

  // A game and its rules.
  "unknown-game": "“{text}” नाम का कोई खेल नहीं है; खेल ये हैं: {games}",
  "misspelt-game": "“{text}” नाम का कोई खेल नहीं है; शायद नाम लिखने में गलती हुई है",
  "fits-neither-game": "खेल {game} हो, तो: {cause}। खेल {other_game} हो, तो: {other_cause}",
  "bad-game-file": "बोर्ड और नियमों का ब्योरा ठीक से नहीं लिखा है",
  "too-symmetrical": "इस बोर्ड में इतनी समरूपता है कि उसका हिसाब नहीं लगाया जा सकता",
  "no-pieces": "खेल में कम से कम एक बाघ और एक बकरी होना ज़रूरी है",
  "too-many-pieces": "गोटियाँ बिंदुओं से ज़्यादा हैं (बाघ: {tigers}, बकरियाँ: {goats}, बिंदु: {points})",
  "captures-out-of-range":
    "जीत के लिए मारी जाने वाली बकरियों की गिनती 1 से {goats} तक होनी चाहिए, {captures} नहीं",
  "opening-out-of-range":
    "शुरू में रखी जाने वाली बकरियों की गिनती 1 से {goats} तक होनी चाहिए, {opening} नहीं",
  "too-many-goats-in-piles": "ढेर वाले खेल में ज़्यादा से ज़्यादा {limit} बकरियाँ हो सकती हैं, {goats} नहीं",
  "tiger-and-goat-start-on-point": "शुरुआत में {point} पर बाघ और बकरी दोनों हैं",
  "too-many-goats-at-start": "शुरू में बोर्ड पर {standing} बकरियाँ हैं, जबकि खेल में कुल {goats} ही हैं",
  "piles-with-shed":
    "ढेर वाले खेल में बाड़ा शुरू से खाली होता है, पर {goats} में से {standing} ही बकरियाँ बोर्ड पर हैं",
  "opening-with-goats-at-start":
    "बकरियाँ शुरू से बोर्ड पर हों, तो शुरू में रखी जाने वाली बकरियों की गिनती 1 होनी चाहिए, {opening} नहीं",
  "opening-with-tigers-first":
    "पहली बारी बाघों की हो, तो शुरू में रखी जाने वाली बकरियों की गिनती 1 होनी चाहिए, {opening} नहीं",
  "unknown-repetition": "दोहराव का “{text}” नाम का कोई नियम नहीं है",

  // A position.
  "not-a-position":
    "“{text}” कोई स्थिति नहीं है: पहले बोर्ड, फिर बारी के लिए t या g, और फिर “@19 c0” जैसी गिनती होनी चाहिए",
  "position-too-long": "स्थिति {limit} बाइट से लंबी नहीं हो सकती",
  "position-without-counts": "स्थिति में बाड़े की (“@19”) या मारी गई (“c0”) बकरियों की गिनती होनी चाहिए",
  "stray-word-in-position": "स्थिति में “{text}” नहीं आ सकता",
  "bad-run-of-points": "“{text}” खाली बिंदुओं की सही गिनती नहीं है",
  "bad-letter-on-board": "बोर्ड में जहाँ T, G या X होना चाहिए, वहाँ “{text}” लिखा है",
  "bad-pile": "“{text}” सही ढेर नहीं है: ढेर [5] की तरह लिखा जाता है, और उसमें {most} तक बकरियाँ होती हैं",
  "wrong-number-of-rows": "बोर्ड में पंक्तियों की गिनती {expected} होनी चाहिए, पर {rows} है",
  "wrong-row-length": "पंक्ति {row} में बिंदुओं की गिनती {expected} होनी चाहिए, पर {points} है",
  "wrong-board-length": "बोर्ड में बिंदुओं की गिनती {expected} होनी चाहिए, पर {points} है",
  "shed-given-twice": "बाड़े की बकरियों की गिनती दो बार लिखी है",
  "killed-given-twice": "मारी गई बकरियों की गिनती दो बार लिखी है",
  "bad-shed-count": "“{text}” बाड़े की बकरियों की सही गिनती नहीं है",
  "bad-killed-count": "“{text}” मारी गई बकरियों की सही गिनती नहीं है",
  "tiger-and-goat-on-point": "{point} पर बाघ और बकरी दोनों हैं",
  "wrong-number-of-tigers": "बोर्ड पर बाघों की गिनती {expected} होनी चाहिए, पर {tigers} है",
  "pile-out-of-place": "{point} पर ढेर है, पर शुरुआत में वहाँ कोई ढेर नहीं होता",
  "pile-too-tall": "{point} के ढेर में {height} बकरियाँ हैं, जबकि खेल के सबसे ऊँचे ढेर में {tallest} होती हैं",
  "shed-beside-piles": "ढेर वाले खेल में बाड़ा खाली होता है, पर उसमें बकरियों की गिनती {shed} लिखी है",
  "goats-do-not-add-up":
    "बकरियों का हिसाब नहीं मिलता: बोर्ड पर {standing}, बाड़े में {shed} और मारी गई {killed} का जोड़ {total} है, जबकि {expected} होना चाहिए",
  "too-many-killed": "{killed} बकरियाँ मारी जा चुकी हैं, जबकि बाज़ी {captures} पर ही खत्म हो जाती है",
  "tigers-to-move-in-opening": "शुरू की {opening} बकरियाँ रखे जाने से पहले ही बाघों की बारी आ गई है",
  "tigers-moved-in-opening": "शुरू की {opening} बकरियाँ रखे जाने से पहले ही बाघ चल चुके हैं",

  // Where in a record the mistake is.
  "in-record": "रिकॉर्ड {record}: {cause}",
  "in-tag": "{tag} टैग: {cause}",
  "in-position-line": "स्थिति “{text}”: {cause}",
  "before-first-move": "पहली चाल से पहले: {cause}",
  "after-move": "चाल {number} {move} के बाद: {cause}",
  "at-move-number": "चाल {number}: {cause}",
  "at-written-move": "चाल {number} {move}: {cause}",
  "at-variation-number": "चाल {number} (एक शाखा में): {cause}",
  "at-variation-move": "चाल {number} {move} (एक शाखा में): {cause}",
  "unplayable-move": "चाल {move}: {cause}",

  // A record's moves.
  "position-does-not-follow": "किसी भी चाल से “{text}” की स्थिति नहीं बनती",
  "word-after-result": "नतीजे के बाद “{text}” लिखा है",
  "tag-among-moves": "चालों के बीच टैग नहीं आ सकता",
  "comment-not-closed": "एक टिप्पणी “}” से बंद नहीं की गई है",
  "variation-not-closed": "एक शाखा “)” से बंद नहीं की गई है",
  "variation-not-opened": "“)” लिखा है, पर कोई शाखा खुली नहीं है",
  "variation-without-move": "शाखा उसी चाल के बाद आनी चाहिए जिसकी वह जगह लेती है",
  "variations-too-deep": "एक के अंदर एक {limit} से ज़्यादा शाखाएँ हैं",
  "first-move-missing": "पहली चाल का नंबर “{text}” है, पर Position टैग नहीं है",
  "position-in-title":
    "शीर्षक में बोर्ड “{text}” लिखा है; चालें वहीं से शुरू होती हों, तो स्थिति को अलग पंक्ति में लिखें",

  // A record's tags.
  "tag-not-closed": 'टैग “{text}” के अंत में “"]” नहीं है',
  "tag-not-a-number": "{tag} टैग: “{text}” कोई संख्या नहीं है",
  "unknown-rules-tag": "{tag} टैग: “{text}” नाम के नियम मालूम नहीं हैं",
  "tags-differ": "दो {tag} टैग हैं, जो आपस में नहीं मिलते",
  "starts-differ": "{tag} और {other} टैग अलग-अलग स्थितियाँ बताते हैं",
  "game-and-variant-differ": "Game और Variant टैग अलग-अलग खेल बताते हैं",
  "set-up-without-position": "SetUp टैग में “{text}” लिखा है, पर Position या FEN टैग नहीं है",
  "other-number-of-tigers": "Tigers टैग: {game} में बाघों की गिनती {tigers} है, “{text}” नहीं",

  // Notes on a record that is read.
  "read-by-notation": "इसे {game} मानकर पढ़ा गया, क्योंकि ऐसे सिर्फ़ उसी खेल में लिखा जाता है",
  "read-by-opening": "इसे {game} मानकर पढ़ा गया, जिसमें बाघ {opening} नहीं, एक बकरी के बाद चलते हैं",
  "line-not-utf8":
    "पंक्ति {line} UTF-8 में नहीं है, इसलिए उसके कुछ अक्षर पढ़े नहीं जा सके; फ़ाइल को UTF-8 में सेव करें",
  "tags-stand-apart":
    "पंक्ति {line} से आगे के टैग ऊपर वाले टैग के साथ पढ़े गए; वे दूसरे रिकॉर्ड के हों, तो उनसे पहले * लिखें",
  "results-differ": "टैग में एक नतीजा लिखा है, और चालों के बाद दूसरा",
  "result-and-moves-differ": "लिखा हुआ नतीजा चालों से निकलने वाले नतीजे से नहीं मिलता",
  "ply-count-differs": "टैग में चालों की गिनती {stated} लिखी है, पर चालें {plies} हैं",
  "numbers-out-of-step": "चालों के नंबर में {last} के बाद {next} आता है; शायद कुछ चालें छूट गई हैं या आगे-पीछे हैं",

  // A file of records, and the limits on it.
  "cannot-read": "फ़ाइल पढ़ी नहीं जा सकी",
  "not-text": "फ़ाइल में पढ़ने लायक टेक्स्ट नहीं है; उसे UTF-8 में सेव करें",
  "nothing-to-import": "इसमें न कोई स्थिति है, न किसी बाज़ी का रिकॉर्ड",
  "text-without-record": "इसमें कोई रिकॉर्ड नहीं है",
  "not-a-record": "“{text}” की शुरुआत में न कोई टैग है, न कोई चाल",
  "import-too-long": "यह {limit} बाइट की सीमा से बड़ा है",
  "too-many-records": "सिर्फ़ पहले {limit} रिकॉर्ड पढ़े जाते हैं",
  "record-too-long": "रिकॉर्ड {limit} बाइट की सीमा से लंबा है",
  "record-line-too-long": "इसकी एक पंक्ति {limit} बाइट की सीमा से लंबी है",
  "moves-too-long": "चालों की सूची {limit} बाइट से लंबी नहीं हो सकती",
  "record-has-too-many-parts":
    "इसमें चालें, नंबर, निशान, टिप्पणियाँ और टैग मिलाकर {limit} की सीमा से ज़्यादा हैं",
  "record-past-limits": "रिकॉर्ड नहीं लिखा गया, क्योंकि उसे दोबारा पढ़ा नहीं जा सकता था: {cause}",

  // Perfect play, and the engine itself.
  "perfect-needs-solution": "“अचूक” स्तर के लिए इस खेल का हल चाहिए",
  "review-needs-pack": "समीक्षा के लिए इस खेल का हल चाहिए",
  "bad-pack": "इस डिवाइस पर रखा हल खराब हो गया है",
  "unreadable-pack": "इस डिवाइस पर रखा हल पढ़ा नहीं जा सका",
  "too-new-pack": "इस हल के लिए पेज का नया संस्करण चाहिए",
  "pack-for-other-rules": "यह हल {owner} के नियमों का है, और {game} के इन नियमों पर लागू नहीं होता",
  "out-of-memory": "मेमोरी कम पड़ गई",
  "engine-failed": "खेल का इंजन लोड नहीं हो सका, या रुक गया है",
  "inner-fault": "खेल का इंजन यह काम नहीं कर सका",
} satisfies Record<string, Clause>;
