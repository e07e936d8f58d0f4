// The engine's errors in Nepali, by their codes, in the words of ../ne.ts.
import type { Clause } from "./clause";

export const ne = {
  // The game is over.
  "move-after-last-kill": "खेल सकिइसक्यो: बाघले {killed} बाख्रा खाएर जित्यो",
  "move-after-tigers-trapped": "खेल सकिइसक्यो: सबै बाघ थुनिएकाले बाख्राले जित्यो",
  "move-after-goats-blocked": "खेल सकिइसक्यो: बाख्रा चाल्ने ठाउँ नरहेकाले बाघले जित्यो",
  "over-by-repetition": "खेल सकिइसक्यो: एउटै अवस्था तीन पटक आएकाले बराबरी भयो",
  "over-by-ban": {
    bySide: "loser",
    tigers: "खेल सकिइसक्यो: बाघको हरेक चालले अवस्था दोहोर्‍याउने भएकाले बाख्राले जित्यो",
    goats: "खेल सकिइसक्यो: बाख्राको हरेक चालले अवस्था दोहोर्‍याउने भएकाले बाघले जित्यो",
  },
  "over-by-record": "खेल सकिइसक्यो: यसको रेकर्डमा नतिजा लेखिएको छ",
  "over-by-agreement": "खेल सकिइसक्यो: दुवै पक्ष राजी भएकाले बराबरी भयो",
  "over-by-resignation": {
    bySide: "loser",
    tigers: "खेल सकिइसक्यो: बाघले हार मानेकाले बाख्राले जित्यो",
    goats: "खेल सकिइसक्यो: बाख्राले हार मानेकाले बाघले जित्यो",
  },

  // A move is refused.
  "computers-turn": "अहिले कम्प्युटरको पालो हो",
  "placement-on-tigers-turn": "अहिले बाघको पालो हो, त्यसैले बाख्रा राख्न मिल्दैन",
  "shed-empty": "खोर रित्तियो, त्यसैले अब बोर्डकै बाख्रा सार्नुपर्छ",
  "goat-in-shed": "खोरमा अझै एउटा बाख्रा छ; त्यो नराखी बाख्रा सार्न मिल्दैन",
  "goats-in-shed": "खोरमा अझै {shed} बाख्रा छन्; ती नराखी बाख्रा सार्न मिल्दैन",
  "opening-not-over": "बाघ चाल्नुअघि {opening} बाख्रा राख्नुपर्छ; अझै {left} राख्न बाँकी छ",
  "kill-is-compulsory": "खान मिले खानैपर्छ, र {tiger} को बाघले {victim} को बाख्रा खान सक्छ",
  "repetition-is-banned": "{from}{to} ले पहिलेकै अवस्था ल्याउँछ, र दोहोर्‍याउन पाइँदैन",
  "no-goat-there": "{point} मा बाख्रा छैन",
  "no-tiger-there": "{point} मा बाघ छैन",
  "tiger-on-goats-turn": "पालो बाख्राको हो, तर {point} मा बाघ छ",
  "goat-on-tigers-turn": "पालो बाघको हो, तर {point} मा बाख्रा छ",
  "same-point": "{point} को गोटी अर्कै बिन्दुमा लैजानुपर्छ",
  "too-far-for-goat": "{from} बाट {to} धेरै टाढा छ: बाख्रा छेउको बिन्दुमा मात्र सर्छ",
  "too-far-for-tiger": "{from} बाट {to} धेरै टाढा छ: बाघ एक पाइला सर्छ, वा एउटा बाख्रा नाघ्छ",
  "not-on-diagonal": "{point} बाट छड्के रेखा जाँदैन",
  "not-on-one-line": "{from} र {to} एउटै रेखामा छैनन्",
  "goat-jumps": "बाख्राले कहिल्यै नाघ्न पाउँदैन",
  "jump-over-tiger": "{point} मा बाघ छ, र बाघले बाघलाई नाघ्न पाउँदैन",
  "no-goat-to-jump": "नाघ्नलाई {point} मा बाख्रा छैन",
  "taken-by-tiger": "{point} मा पहिल्यै बाघ छ",
  "taken-by-goat": "{point} मा पहिल्यै बाख्रा छ",
  "not-a-move": "“{text}” कुनै चाल होइन",
  "no-such-point": "बोर्डमा “{text}” भन्ने बिन्दु छैन",
  "written-for-tigers": "अहिले बाख्राको पालो हो",
  "written-for-goats": "अहिले बाघको पालो हो",
  "other-victim": "{from}{to} ले {victim} को बाख्रा खान्छ, {written} को होइन",
  "no-victim": "{from}{to} ले कुनै बाख्रा खाँदैन, {written} को पनि खाँदैन",

  // A game and its rules.
  "unknown-game": "“{text}” भन्ने खेल छैन; भएका खेल यी हुन्: {games}",
  "misspelt-game": "“{text}” भन्ने खेल छैन; नामको हिज्जे नमिलेको हुन सक्छ",
  "fits-neither-game": "खेल {game} हो भने: {cause}। खेल {other_game} हो भने: {other_cause}",
  "bad-game-file": "बोर्ड र नियमको विवरण ठीकसँग लेखिएको छैन",
  "too-symmetrical": "यो बोर्डमा हिसाबै गर्न नसकिने गरी धेरै सममिति छन्",
  "no-pieces": "खेलमा कम्तीमा एउटा बाघ र एउटा बाख्रा चाहिन्छ",
  "too-many-pieces": "बिन्दुभन्दा गोटी धेरै भए: {points} बिन्दुमा {tigers} बाघ र {goats} बाख्रा",
  "captures-out-of-range": "जित्नलाई खानुपर्ने बाख्राको सङ्ख्या एकदेखि {goats} सम्म हुनुपर्छ, {captures} होइन",
  "opening-out-of-range": "सुरुमा राखिने बाख्राको सङ्ख्या एकदेखि {goats} सम्म हुनुपर्छ, {opening} होइन",
  "too-many-goats-in-piles": "थुप्रो भएको खेलमा बढीमा {limit} बाख्रा हुन सक्छन्, {goats} होइन",
  "tiger-and-goat-start-on-point": "सुरुमा {point} मा बाघ र बाख्रा दुवै छन्",
  "too-many-goats-at-start": "सुरुमा बोर्डमा {standing} बाख्रा छन्, तर खेलमा जम्मा {goats} मात्र छन्",
  "piles-with-shed":
    "थुप्रो भएको खेलमा खोर सुरुदेखि नै रित्तो हुन्छ, तर {goats} मध्ये {standing} बाख्रा मात्र बोर्डमा छन्",
  "opening-with-goats-at-start":
    "बाख्रा सुरुदेखि नै बोर्डमा भए सुरुमा राखिने बाख्राको सङ्ख्या एक हुनुपर्छ, {opening} होइन",
  "opening-with-tigers-first":
    "पहिलो पालो बाघको भए सुरुमा राखिने बाख्राको सङ्ख्या एक हुनुपर्छ, {opening} होइन",
  "unknown-repetition": "अवस्था दोहोरिनेबारे “{text}” भन्ने नियम छैन",

  // A position.
  "not-a-position":
    "“{text}” कुनै अवस्था होइन: पहिले बोर्ड, त्यसपछि पालो जनाउने t वा g, अनि “@19 c0” जस्तो सङ्ख्या चाहिन्छ",
  "position-too-long": "अवस्था {limit} बाइटभन्दा लामो हुन मिल्दैन",
  "position-without-counts": "अवस्थामा खोरमा भएका (“@19”) वा खाइएका (“c0”) बाख्राको सङ्ख्या चाहिन्छ",
  "stray-word-in-position": "अवस्थामा “{text}” लेख्न मिल्दैन",
  "bad-run-of-points": "“{text}” खाली बिन्दुको सही सङ्ख्या होइन",
  "bad-letter-on-board": "बोर्डमा T, G वा X हुनुपर्ने ठाउँमा “{text}” लेखिएको छ",
  "bad-pile": "“{text}” सही थुप्रो होइन: थुप्रो [5] जसरी लेखिन्छ, र त्यसमा बढीमा {most} बाख्रा हुन्छन्",
  "wrong-number-of-rows": "बोर्डमा {expected} हरफ हुनुपर्नेमा {rows} भयो",
  "wrong-row-length": "हरफ {row} मा {expected} बिन्दु हुनुपर्नेमा {points} भयो",
  "wrong-board-length": "बोर्डमा {expected} बिन्दु हुनुपर्नेमा {points} भयो",
  "shed-given-twice": "खोरमा भएका बाख्राको सङ्ख्या दुई पटक लेखिएको छ",
  "killed-given-twice": "खाइएका बाख्राको सङ्ख्या दुई पटक लेखिएको छ",
  "bad-shed-count": "“{text}” खोरमा भएका बाख्राको सही सङ्ख्या होइन",
  "bad-killed-count": "“{text}” खाइएका बाख्राको सही सङ्ख्या होइन",
  "tiger-and-goat-on-point": "{point} मा बाघ र बाख्रा दुवै छन्",
  "wrong-number-of-tigers": "बोर्डमा {expected} बाघ हुनुपर्नेमा {tigers} भयो",
  "pile-out-of-place": "{point} मा थुप्रो छ, तर सुरुमा त्यहाँ थुप्रो हुँदैन",
  "pile-too-tall": "{point} को थुप्रोमा {height} बाख्रा छन्, तर खेलको सबैभन्दा अग्लो थुप्रोमा {tallest} हुन्छन्",
  "shed-beside-piles": "थुप्रो भएको खेलमा खोर रित्तो हुन्छ, तर त्यहाँ {shed} बाख्रा लेखिएको छ",
  "goats-do-not-add-up":
    "बाख्राको हिसाब मिलेन: बोर्डका {standing}, खोरका {shed} र खाइएका {killed} जोड्दा {expected} हुनुपर्नेमा {total} भयो",
  "too-many-killed": "{killed} बाख्रा खाइएका छन्, तर खेल {captures} मै सकिन्छ",
  "tigers-to-move-in-opening": "सुरुका {opening} बाख्रा नराख्दै बाघको पालो आएको छ",
  "tigers-moved-in-opening": "सुरुका {opening} बाख्रा नराख्दै बाघ चालिएको छ",

  // Where in a record the mistake is.
  "in-record": "रेकर्ड {record}: {cause}",
  "in-tag": "{tag} ट्याग: {cause}",
  "in-position-line": "अवस्था “{text}”: {cause}",
  "before-first-move": "पहिलो चालअघि: {cause}",
  "after-move": "चाल {number} {move} पछि: {cause}",
  "at-move-number": "चाल {number}: {cause}",
  "at-written-move": "चाल {number} {move}: {cause}",
  "at-variation-number": "चाल {number} (एउटा शाखामा): {cause}",
  "at-variation-move": "चाल {number} {move} (एउटा शाखामा): {cause}",
  "unplayable-move": "चाल {move}: {cause}",

  // A record's moves.
  "position-does-not-follow": "कुनै पनि चालले “{text}” को अवस्थामा पुर्‍याउँदैन",
  "word-after-result": "नतिजापछि “{text}” लेखिएको छ",
  "tag-among-moves": "चालहरूको बीचमा ट्याग राख्न मिल्दैन",
  "comment-not-closed": "एउटा टिप्पणी “}” ले बन्द गरिएको छैन",
  "variation-not-closed": "एउटा शाखा “)” ले बन्द गरिएको छैन",
  "variation-not-opened": "“)” लेखिएको छ, तर कुनै शाखा खोलिएकै छैन",
  "variation-without-move": "शाखा जुन चालको सट्टामा हो, त्यही चालपछि आउनुपर्छ",
  "variations-too-deep": "शाखाभित्र शाखा गर्दै {limit} तहभन्दा बढी भयो",
  "first-move-missing": "पहिलो चालको नम्बर “{text}” छ, तर Position ट्याग छैन",
  "position-in-title":
    "शीर्षकमा बोर्ड “{text}” लेखिएको छ; चाल त्यहीँबाट सुरु हुने हो भने अवस्थालाई छुट्टै हरफमा लेख्नुहोस्",

  // A record's tags.
  "tag-not-closed": 'ट्याग “{text}” को अन्त्यमा “"]” छैन',
  "tag-not-a-number": "{tag} ट्याग: “{text}” सङ्ख्या होइन",
  "unknown-rules-tag": "{tag} ट्याग: “{text}” भन्ने नियम चिनिएन",
  "tags-differ": "दुइटा {tag} ट्याग छन्, र ती आपसमा मिल्दैनन्",
  "starts-differ": "{tag} र {other} ट्यागले फरक-फरक अवस्था बताउँछन्",
  "game-and-variant-differ": "Game र Variant ट्यागले फरक-फरक खेल बताउँछन्",
  "set-up-without-position": "SetUp ट्यागमा “{text}” लेखिएको छ, तर Position वा FEN ट्याग छैन",
  "other-number-of-tigers": "Tigers ट्याग: {game} मा बाघको सङ्ख्या {tigers} हो, “{text}” होइन",

  // Notes on a record that is read.
  "read-by-notation": "यसरी {game} मा मात्र लेखिने भएकाले त्यही खेल मानेर पढियो",
  "read-by-opening": "{game} मानेर पढियो, जसमा {opening} होइन, एउटा बाख्रा राखेपछि बाघ चल्छ",
  "line-not-utf8":
    "हरफ {line} UTF-8 मा नभएकाले त्यसका केही अक्षर पढ्न सकिएन; फाइललाई UTF-8 मा सेभ गर्नुहोस्",
  "tags-stand-apart":
    "हरफ {line} देखिका ट्याग माथिका ट्यागसँगै पढिए; ती अर्को रेकर्डका हुन् भने तिनको अघि * लेख्नुहोस्",
  "results-differ": "ट्यागमा एउटा नतिजा लेखिएको छ, चालपछि अर्कै",
  "result-and-moves-differ": "लेखिएको नतिजा चालबाट निस्कने नतिजासँग मिल्दैन",
  "ply-count-differs": "ट्यागमा {stated} चाल लेखिएको छ, तर चाल {plies} छन्",
  "numbers-out-of-step": "चालको नम्बरमा {last} पछि {next} आउँछ; केही चाल छुटेका वा तलमाथि परेका हुन सक्छन्",

  // A file of records, and the limits on it.
  "cannot-read": "फाइल पढ्न सकिएन",
  "not-text": "फाइलमा पढ्न मिल्ने टेक्स्ट छैन; त्यसलाई UTF-8 मा सेभ गर्नुहोस्",
  "nothing-to-import": "यसमा न कुनै अवस्था छ, न खेलको रेकर्ड",
  "text-without-record": "यसमा कुनै रेकर्ड छैन",
  "not-a-record": "“{text}” ट्याग वा चालबाट सुरु भएको छैन",
  "import-too-long": "यो {limit} बाइटको सीमाभन्दा ठूलो छ",
  "too-many-records": "सुरुका {limit} रेकर्ड मात्र पढिन्छन्",
  "record-too-long": "रेकर्ड {limit} बाइटको सीमाभन्दा लामो छ",
  "record-line-too-long": "यसको एउटा हरफ {limit} बाइटको सीमाभन्दा लामो छ",
  "moves-too-long": "चालको सूची {limit} बाइटभन्दा लामो हुन मिल्दैन",
  "record-has-too-many-parts": "यसमा चाल, नम्बर, चिह्न, टिप्पणी र ट्याग गरी {limit} को सीमाभन्दा बढी छन्",
  "record-past-limits": "पछि पढ्न नसकिने भएकाले रेकर्ड लेखिएन: {cause}",

  // Perfect play, and the engine itself.
  "perfect-needs-solution": "“अचुक” स्तरका लागि यो खेलको हल चाहिन्छ",
  "review-needs-pack": "समीक्षाका लागि यो खेलको हल चाहिन्छ",
  "bad-pack": "यस डिभाइसमा भएको हल बिग्रेको छ",
  "unreadable-pack": "यस डिभाइसमा भएको हल पढ्न सकिएन",
  "too-new-pack": "यो हलका लागि पेजको नयाँ संस्करण चाहिन्छ",
  "pack-for-other-rules": "यो हल {owner} का नियमको हो, {game} का यी नियममा लागू हुँदैन",
  "out-of-memory": "मेमोरी पुगेन",
  "engine-failed": "खेलको इन्जिन लोड हुन सकेन, वा रोकियो",
  "inner-fault": "खेलको इन्जिनले यो काम गर्न सकेन",
} satisfies Record<string, Clause>;
