#include "core/formats/rule_names.h"

#include "core/board/kinds/kinds.h"
#include "core/search/solver.h"

#include <QRegularExpression>

namespace pasapas {

using namespace Qt::StringLiterals;

bool namesRule(const QString& word)
{
    static const QRegularExpression rule(
        u"thermo|arrow|knight|^(is|has)?(anti)?(kings?|queen)(move)?$|sandwich|kropki|dots$|whisper|renban|"
        u"killer|cage|windoku|hyper|disjoint|extra(region|house)|jigsaw|irregular|diagonal|inequalit|"
        u"greaterthan|futoshiki|kenken|calcudoku|mathdoku|skyscraper|quadruple|betweenline|sumline|zipper|"
        u"entropic|nabner|lockout|indexer|xsum|asterisk|girandola|argyle|parity|constraint|cent(er|re)dot|squiggly|"
        u"^(anti)?(cavall|caballo|chess|ajedrez|escacs)$|^antirr?e[iy]$|consecuti[uv]|hipersudoku|asesino|assass[ií]$|"
        u"term[oòó]metr|^(jaulas?|g[aà]bi(a|es)|flechas|fletxes)$|pal[ií]ndrom|sándwich|samur[aá]i|"
        u"^(waypoints|overlays|underlays|ce)$|"
        u"^(odd|even|oddeven|evenodd)(s|cells)?$|^(xv|clones?|ratio|difference|minimum|maximum|negative|excluded|sums|windows)$"_s);
    return word.contains(rule);
}

RuleNames::RuleNames(const QString& text)
{
    static const QRegularExpression gap(uR"([^\p{L}\d×]+)"_s);
    static const QRegularExpression cross(uR"(\bsudoku\W?x\b|\bx\W?sudoku|\bdiagonal(e?s)?\b)"_s);
    static const QRegularExpression plain(
        uR"(^(classic(al|o)?|standard|normal|regular|default|plain|vanilla|none|sudoku|puzzle|square|rules|apply|and|anti|)"
        uR"(non|daily|easy|medium|hard|expert|no|nº|\d+([x×]\d+)?)$)"_s);
    // In a sentence, these are ordinary words.
    static const QRegularExpression ordinary(
        uR"(^(dots|odd|even|minimum|maximum|negative|difference|ratio|excluded|sums|windows|constraints?|latin)$|^hyper.|arrow.{2}|.arrow)"_s);
    constexpr int longest = 4000;
    if (std::ranges::none_of(text.left(longest), [](QChar c) { return c.isLower() || c.isUpper(); }))
        return;

    const QStringList words =
        text.left(longest).toLower().replace(cross, u" diagonal "_s).split(gap, Qt::SkipEmptyParts);
    const auto isRule = [](const QString& word) { return word == u"latin" || namesRule(word); };
    bare = std::ranges::all_of(words, [&](const QString& word) { return isRule(word) || word.contains(plain); });
    for (const QString& word : words)
        if (isRule(word) && (bare || !word.contains(ordinary)))
            names << (word == u"irregular" || word == u"squiggly" ? u"jigsaw"_s : word);
    names.removeDuplicates();
}

Reading withRulesNamedIn(const RuleNames& said, Reading reading, qint64 line)
{
    auto* sheet = std::get_if<Sheet>(&reading);
    if (sheet == nullptr || said.names.isEmpty() || !sheet->puzzle.rules->plan().plain() ||
        !sheet->puzzle.rules->plan().annex.empty())
        return reading;
    if (said.names == QStringList{u"diagonal"_s}) {
        Plan plan = sheet->puzzle.rules->plan();
        plan.add(kinds::diagonals);
        const Puzzle crossed{Rules::of(plan), sheet->puzzle.givens};
        const Solutions solutions = findSolutionsQuickly(crossed.start());
        if (said.bare ? !solutions.none() : solutions.unique()) {
            sheet->puzzle.rules = crossed.rules;
            return reading;
        }
    }
    if (findSolutionsQuickly(sheet->puzzle.start()).unique())
        return reading;
    ReadError refusal = ReadError::unknownRule(line, said.names.front());
    refusal.salvage = sheet->puzzle;
    return refusal;
}

} // namespace pasapas
