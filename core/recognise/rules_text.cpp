#include "core/recognise/rules_text.h"

#include "core/board/kinds/kinds.h"

#include <QRegularExpression>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

QRegularExpression patternOf(const char* source)
{
    return QRegularExpression(QString::fromUtf8(source));
}

/// How setters word a kind. A sentence has the one pattern, and not the other.
struct Phrasing {
    Hues usual = anyHue;
    const char* has = nullptr;
    const char* lacks = nullptr;
    const char* number = nullptr; ///< Its first group that matches is the number.
};

const std::map<const ConstraintKind*, Phrasing>& phrasings()
{
    using enum Hue;
    using namespace kinds;
    constexpr const char* total = R"((?:sum|add|total)\w* (?:up )?(?:to |of |is )?(?:exactly )?(\d+)\b)";
    constexpr const char* mayRepeat =
        R"((can|may|allowed to) (be )?repeat|repeats? (digits )?(are|is) (allowed|permitted))";
    static const std::map<const ConstraintKind*, Phrasing> table{
        {&whisper,
         {huesOf(Green, Orange),
          R"(whisper|(differ|apart|away).*(at least|or more|or greater|minimum|no less|≥|>=)|(at least|minimum).*(differ|apart))",
          "lockout|diamond",
          R"((?:at least|minimum(?: difference)?(?: of)?|no less than|≥|>=) ?(?:by )?(\d)\b|(\d) or (?:more|greater|higher))"}},
        {&renban,
         {huesOf(Purple, Pink),
          R"(renban|consecutive.*\b(set|sequence|order|run|string|group|repeat)|(set|sequence|run|group|string|series|repeat).*consecutive)",
          R"(nabner|no two|non-?consecutive|not be consecutive|(3|three) consecutive (cells|digits) (on|along))"}},
        {&nabner,
         {huesOf(Yellow),
          R"(nabner|\bno (two |pair of )?digits.*consecutive|not .*consecutive.*(anywhere|regardless))"}},
        {&palindrome, {huesOf(Grey), R"(pal[ie]ndrom|reads? the same)"}},
        {&regionSumLine,
         {huesOf(Blue),
          R"(region[ -]?sum|equal[ -]sum line|box borders? (divide|separate|split|cut)|^(?=.*\b(box|region))(?=.*\b(line|segment))(?=.*\b(same|equal|identical))(?=.*\b(sum|total|add)))"}},
        {&zipper, {huesOf(Purple, Pink), R"(zipper|(equal|same) distance|equidistant)"}},
        {&entropicLine,
         {huesOf(Orange, Yellow),
          R"(entrop|1[, ]*2[, ]*3.*4[, ]*5[, ]*6.*7[, ]*8[, ]*9|\blow.*\b(mid|medium).*\bhigh|\bhigh.*\b(mid|medium).*\blow)"}},
        {&modularLine, {huesOf(Teal, Green), R"(modul|\bmod[ -]?3|1[, /]*4[, /]*7.*2[, /]*5[, /]*8)"}},
        {&parityLine,
         {huesOf(Red),
          R"(parity line|alternat.*(odd|even|parity)|(odd|even|parity).*alternat|\b(one|an) (odd|even).*\b(one|an) (odd|even)|(different|opposite) parit)"}},
        {&tenLine,
         {huesOf(Grey),
          R"(\b(ten|10)[ -](sum )?line|(group|segment|string|section|run|set).*(sum|add|total).*\b(10|ten)\b)"}},
        {&sameDifference, {anyHue, R"((same|constant|equal)[ -]difference|differ by the same)"}},
        {&slowThermometer,
         {anyHue,
          R"(^(?=.*(thermo|bulb))(?=.*(\bslow|(stay|remain)s? (the same|equal|constant)|(not|never|non)[ -]decreas|or equal)))"}},
        {&thermometer,
         {anyHue, R"(thermo|increas.*bulb|bulb.*increas)", R"(\bslow|(stay|remain)s? the same|not decreas)"}},
        {&betweenLine,
         {anyHue, R"(between[ -]line|between.*\b(circle|end|bulb)|\b(circle|end).*between)",
          R"(lockout|diamond|\bsum\b)"}},
        {&doubleArrow,
         {anyHue, R"(double[ -]arrow|^(?=.*\bline)(?=.*\b(circles|ends|circled))(?=.*\b(sum|add|total)))"}},
        {&lockout, {anyHue, R"(lock-?out|diamond.*between|between.*diamond)"}},
        {&arrow, {anyHue, R"(^(?=.*arrow)(?=.*\b(sum|add|total|rules|equal)))", "outside|little killer"}},
        {&diagonals,
         {anyHue,
          R"(sudoku[ -]x\b|\bx[ -]sudoku|diagonal (sudoku )?(rules|constraint)|^(?=.*diagonal)(?=.*(repeat|once|1 ?(-|to) ?\d|different|distinct|unique)))",
          R"((can|may) repeat|outside|diagonally|little killer)"}},
        {&sumCage,
         {anyHue,
          R"(^(?=.*cage)(?=.*((can|may|allowed to) (be )?repeat|repeats? (digits )?(are|is) (allowed|permitted)))|^(?!.*(cage|arrow|killer))(?=.*\b(line|circle|dot))(?=.*\b(sum|add|total)))",
          R"(segment|group|section|adjacent|neighbo|\bbox|\b[xv]\b)", total}},
        {&cage, {anyHue, R"((?<!little )killer|^(?=.*(cage|dashed|dotted))(?=.*\b(sum|add|total)))", mayRepeat, total}},
        {&productCage, {anyHue, R"(^(?=.*cage)(?=.*(product|multipl(y|ie))))"}},
        {&equalCage,
         {anyHue, R"(^(?=.*cage)(?=.*\b(same|equal|identical) (\w+ )?(sum|total|number|value)))", mayRepeat}},
        {&openCage,
         {anyHue, R"((?<!little )killer|^(?=.*(cage|dashed|dotted))(?=.*(repeat|different|distinct|unique|duplicate)))",
          mayRepeat}},
        {&difference,
         {huesOf(White), R"(kropki|^(?=.*\b(dot|circle))(?=.*(consecutive|differ)))", "at least|or more",
          R"(differ\w* (?:in value )?(?:by|of) (?:exactly )?(\d)\b)"}},
        {&ratio,
         {huesOf(Black), R"(kropki|^(?=.*\b(dot|circle))(?=.*(ratio|double|twice|half|times|1 ?: ?\d|\d ?: ?1)))",
          nullptr, R"(\b1 ?: ?(\d)\b|\b(\d) ?: ?1\b)"}},
        {&xv, {anyHue, R"(\bxv\b|^(?=.*\b[xv]('?s)?\b)(?=.*\b(5|10|ten)\b))"}},
        {&greaterThan,
         {anyHue,
          R"(inequalit|greater[ -]than (sign|symbol)|less[ -]than (sign|symbol)|[<>]|points? (to|at|toward).*(small|low|less))"}},
        {&quadruple, {anyHue, R"(\bquad(s|ruples?)?\b|^(?=.*circle)(?=.*(surround|\b4 |2x2|touch|around|adjacent)))"}},
        {&odd, {huesOf(Grey), R"(\bodd\b)"}},
        {&even, {huesOf(Grey), R"(\beven\b)"}},
        {&countingCircle, {anyHue, R"(counting circle|^(?=.*circle.*circle)(?=.*(how many|number of|times|count)))"}},
        {&maximum,
         {anyHue, R"(fortress|\bmax|(greater|larger|higher|bigger).*(adjacent|neighbo|surround|orthogonal))"}},
        {&minimum, {anyHue, R"(\bmin(imum)?\b|(less|smaller|lower).*(adjacent|neighbo|surround|orthogonal))"}},
        {&extraRegion,
         {anyHue,
          R"(windoku|extra[ -]region|^(?=.*(line|circle|shaded|colou?red|gr[ae]y|green|blue|red|yellow|orange|purple|pink|highlighted))(?=.*(not repeat|no repeat|once each|\b1 ?(-|to) ?\d|different digits|all different)))",
          R"(consecutive|renban|nabner|diagonal|cage|\brows?\b|(can|may) repeat)"}},
        {&clone, {anyHue, R"(clone|(same|identical) digits.*same (relative )?(position|place|arrangement|order))"}},
        {&columnIndexer,
         {huesOf(Red, Pink), R"(index|^(?=.*\bcolumn)(?=.*(indicate|position|location|which column)))"}},
        {&rowIndexer, {huesOf(Green, Blue), R"(index|^(?=.*\brow)(?=.*(indicate|position|location|which row)))"}},
        {&sandwich, {anyHue, R"(sandwich|between (the )?(digits? )?1s? and (the )?(digit )?\d)"}},
        {&xSum, {anyHue, R"(\bx[ -]?sum|first [xn] (digit|cell|number))"}},
        {&skyscraper, {anyHue, R"(skyscraper|building)"}},
        {&numberedRoom, {anyHue, R"(numbered room|\b[nx]-?th (position|cell|digit|place))"}},
        {&littleKiller, {anyHue, R"(little[ -]killer|^(?=.*diagonal)(?=.*\b(sum|add|total)))"}},
        {&antiKnight,
         {anyHue, R"(anti-?\s?knight|^(?=.*knight)(?=.*(same|identical|repeat|different|itself|equal|differ)))"}},
        {&antiKing,
         {anyHue,
          R"(anti-?\s?king|^(?=.*(\bking|(touch|adjacent).*diagonally|diagonally (adjacent|touch)))(?=.*(same (digit|number|value)|identical|repeat|different|itself|equal digit)))"}},
        {&disjointGroups,
         {anyHue,
          R"(disjoint|(same|corresponding) (relative )?(position|place|location|spot).*\b(box|region)|(same|corresponding) box position)",
          "clone"}},
        {&nonConsecutive,
         {anyHue,
          R"(non-? ?consecutive|^(?=.*(adjacent|neighbo|orthogonal|shar\w+ an edge))(?=.*(\bnot\b|\bno\b|cannot|can't|never).*consecutive)|(?<!not )\ball (possible |such )?(white |kropki |black and white |white and black )*(kropki )?dots (are|have been) (given|shown|marked|placed)|negative (kropki )?constraint)",
          R"(\bline|\bno negative|\bnot (necessarily )?all|\bnot apply|\bcage)"}},
        {&allRatios,
         {anyHue,
          R"(^(?=.*(adjacent|neighbo|orthogonal))(?=.*(\bnot\b|\bno\b|cannot|can't|never).*(ratio|double))|(?<!not )\ball (possible |such )?(black |kropki |black and white |white and black )*(kropki )?dots (are|have been) (given|shown|marked|placed)|negative (kropki )?constraint)",
          R"(\bline|\bno negative|\bnot (necessarily )?all|\bnot apply)"}},
        {&allXv,
         {anyHue,
          R"(\ball (possible |such )*('?[xv]'?s?'?s?\b|xv|pairs).* (given|shown|marked)|negative (xv )?constraint|^(?=.*(adjacent|neighbo|domino|an edge))(?=.*(\bnot\b|\bno\b|cannot|never).*\b(5 n?or 10|10 n?or 5)\b))",
          R"(\bno negative|\bnot (necessarily )?all|\bnot apply)"}},
    };
    return table;
}

struct Patterns {
    QRegularExpression has, lacks, number;
};

/// Made once, as compiling them takes longer than reading a text.
const Patterns* patternsOf(const ConstraintKind& kind)
{
    static const auto all = [] {
        std::map<const ConstraintKind*, Patterns> made;
        const auto orNever = [](const char* source) { return patternOf(source != nullptr ? source : "(*FAIL)"); };
        for (const auto& [of, phrasing] : phrasings())
            made[of] = {patternOf(phrasing.has), orNever(phrasing.lacks), orNever(phrasing.number)};
        return made;
    }();
    const auto found = all.find(&kind);
    return found != all.end() ? &found->second : nullptr;
}

/// The colours that a sentence names, and those that are near enough to them.
std::pair<Hues, Hues> huesIn(const QString& sentence)
{
    using enum Hue;
    static const std::vector<std::tuple<QRegularExpression, Hue, Hues>> words{
        {patternOf(R"(\bblack\b)"), Black, huesOf(Grey)},
        {patternOf(R"(\b(gr[ae]y|silver)\b)"), Grey, huesOf(Black)},
        {patternOf(R"(\bwhite\b)"), White, 0},
        {patternOf(R"(\b(red|maroon)\b)"), Red, huesOf(Pink, Orange)},
        {patternOf(R"(\b(orange|peach)\b)"), Orange, huesOf(Yellow, Brown, Red)},
        {patternOf(R"(\b(brown|beige|tan)\b)"), Brown, huesOf(Orange, Yellow, Red)},
        {patternOf(R"(\b(yellow|gold|golden)\b)"), Yellow, huesOf(Orange, Brown)},
        {patternOf(R"(\b(green|lime)\b)"), Green, huesOf(Teal)},
        {patternOf(R"(\b(teal|turquoise|cyan|aqua)\b)"), Teal, huesOf(Blue, Green)},
        {patternOf(R"(\bblue\b)"), Blue, huesOf(Teal, Purple)},
        {patternOf(R"(\b(purple|violet|lavender|lilac)\b)"), Purple, huesOf(Pink, Blue)},
        {patternOf(R"(\b(pink|magenta)\b)"), Pink, huesOf(Purple, Red)},
    };
    std::pair<Hues, Hues> hues;
    for (const auto& [pattern, hue, akin] : words)
        if (sentence.contains(pattern))
            hues = {hues.first | huesOf(hue), hues.second | akin};
    return hues;
}

} // namespace

RulesText::RulesText(const std::string& text)
{
    // A pattern may take the square of a sentence's length, or worse.
    constexpr int longestSentence = 320;
    constexpr int mostSentences = 80;
    static const QRegularExpression end(uR"(\n|[.!?;](?<!e\.g\.|i\.e\.|eg\.|ie\.)[)\s]|•)"_s);
    static const QRegularExpression dash(uR"(\p{Pd})"_s);
    // That form also makes plain letters of Unicode's bold ones.
    QString plain = QString::fromStdString(text).normalized(QString::NormalizationForm_KC).toLower();
    plain.replace(dash, u"-"_s).replace(u'’', u'\'').replace(u'×', u'x');
    for (int number = 3; const char* word : {"three", "four", "five", "six", "seven", "eight", "nine"})
        plain.replace(QRegularExpression(uR"(\b%1\b)"_s.arg(QLatin1String(word))), QString::number(number++));
    for (const QString& sentence : plain.split(end, Qt::SkipEmptyParts).mid(0, mostSentences))
        sentences_ << sentence.simplified().left(longestSentence);
}

std::vector<RulesText::Mention> RulesText::mentionsOf(const ConstraintKind& kind) const
{
    std::vector<Mention> mentions;
    const Patterns* patterns = patternsOf(kind);
    for (const QString& sentence : patterns != nullptr ? sentences_ : QStringList()) {
        if (!sentence.contains(patterns->has) || sentence.contains(patterns->lacks))
            continue;
        const auto [named, akin] = huesIn(sentence);
        const std::size_t before = mentions.size();
        for (const QRegularExpressionMatch& match : patterns->number.globalMatch(sentence))
            mentions.push_back({{&kind, match.captured(match.lastCapturedIndex()).toInt()}, named, akin, sentence});
        // A whisper's number is unknown only if no sentence gives one.
        if (mentions.size() == before || &kind != &kinds::whisper)
            mentions.push_back({{&kind}, named, akin, sentence});
    }
    const auto numbered = [](const Mention& mention) { return mention.meaning.number > 0; };
    if (&kind == &kinds::whisper && std::ranges::any_of(mentions, numbered))
        std::erase_if(mentions, std::not_fn(numbered));
    for (Mention& mention : mentions)
        if (&kind == &kinds::whisper && !numbered(mention) && mention.sentence.contains(u"dutch"))
            mention.meaning.number = 4;
    return mentions;
}

Hues RulesText::usualHuesOf(const ConstraintKind& kind)
{
    const auto found = phrasings().find(&kind);
    return found != phrasings().end() ? found->second.usual : anyHue;
}

bool RulesText::speaksOf(const QString& sentence, Motif::Form form)
{
    using enum Motif::Form;
    static const std::map<Motif::Form, QRegularExpression> nouns{
        {Line, patternOf(R"(line|whisper|renban|palindrome|zipper|nabner|loop|path|ring\b)")},
        {BulbLine, patternOf("thermo|bulb")},
        {EndedLine, patternOf("line")},
        {Arrow, patternOf("arrow")},
        {Cage, patternOf("cage|killer|dashed|dotted")},
        {BareCage, patternOf("cage|killer|dashed|dotted")},
        {Dot, patternOf("dot|circle|kropki|square|diamond")},
        {Corner, patternOf("circle|quad")},
        {Circle, patternOf(R"(circle|\bdots?\b|odd/even)")},
        {Square, patternOf(R"(square|\bbox|odd/even)")},
        {Shading, patternOf("cell|region|area|shade|square|box|clone|windoku|shape|index|fortress")},
    };
    const auto found = nouns.find(form);
    return found == nouns.end() || sentence.contains(found->second);
}

bool RulesText::namesColourOf(const Motif& motif) const
{
    return std::ranges::any_of(sentences_, [&motif](const QString& sentence) {
        return speaksOf(sentence, motif.form) && (huesIn(sentence).first & huesOf(motif.hue)) != 0;
    });
}

bool RulesText::twistsClues() const
{
    static const QRegularExpression twist = patternOf(
        R"(doubler|halver|negator|tripler|multiplier|modifier|\bliars?\b|wrogn|\bl(ying|ies)\b(?! (on|in|between|within|along|outside|inside|strictly))|knapp daneben|off[ -]by[ -](one|1)|schr(ö|o|oe)dinger|counts? as (double|half|twice|negative|zero|0)|\bcipher|value of (a|an|each|any) (\w+ )?(cell|digit)\b)");
    return !sentences_.filter(twist).isEmpty();
}

std::optional<std::pair<int, int>> RulesText::digits() const
{
    static const QRegularExpression range =
        patternOf(R"(^(?=.*\b(?:place|fill|populate))(?=.*\b(?:row|grid)).*?\b([01]) ?(?:-|to|through) ?(\d\d?)\b)");
    for (const QString& sentence : sentences_.mid(0, 4))
        if (const auto match = range.match(sentence); match.hasMatch())
            return std::pair(match.captured(1).toInt(), match.captured(2).toInt());
    return std::nullopt;
}

bool RulesText::mentionsZero() const
{
    static const QRegularExpression zero = patternOf(R"(\b0\b|\bzero)");
    return !sentences_.filter(zero).isEmpty();
}

std::vector<int> RulesText::magicBoxes() const
{
    static const QRegularExpression magic = patternOf("magic square");
    static const QRegularExpression box = patternOf(R"(\bbox (\d)\b|\b(?:central|middle|cent(?:re|er)) (?:3x3|box))");
    constexpr int central = 5;
    std::vector<int> boxes;
    for (const QString& sentence : sentences_.filter(magic))
        for (const QRegularExpressionMatch& match : box.globalMatch(sentence))
            boxes.push_back(match.hasCaptured(1) ? match.captured(1).toInt() : central);
    return boxes;
}

std::vector<int> RulesText::indexingLines(HouseKind kind) const
{
    static const QRegularExpression indexes =
        patternOf(R"(index|\b159\b|indicates? (the|which|where) ?(position|column|row|location)?)");
    static const QRegularExpression columns = patternOf(R"(\bcolumns? (\d(?:(?:, ?| and |, and | & |/)\d)*)\b)");
    static const QRegularExpression rows = patternOf(R"(\brows? (\d(?:(?:, ?| and |, and | & |/)\d)*)\b)");
    std::vector<int> lines;
    if (sentences_.filter(indexes).isEmpty())
        return lines;
    const QString all = sentences_.join(u'.');
    QString figures = kind == HouseKind::Column && all.contains(u"159") ? u"159"_s : QString();
    for (const QRegularExpressionMatch& match : (kind == HouseKind::Row ? rows : columns).globalMatch(all))
        figures += match.captured(1);
    for (int line = 1; line <= 9; ++line)
        if (figures.contains(QString::number(line)))
            lines.push_back(line);
    return lines;
}

} // namespace pasapas
