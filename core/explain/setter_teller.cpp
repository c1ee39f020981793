#include "core/explain/setter_teller.h"

#include "core/explain/composer.h"
#include "core/setter/fewest.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace pasapas {

Text SetterTeller::of(const Transformation& transformation, const Rules& rules, Notation notation)
{
    QStringList rows;
    QStringList columns;
    QStringList digits;
    for (int index = 0; index < rules.size(); ++index) {
        rows << Names::row(transformation.rows[index], notation);
        columns << QString::number(transformation.columns[index] + 1);
        if (transformation.digits[index] != index)
            digits << QStringLiteral("%1→%2").arg(index + 1).arg(transformation.digits[index] + 1);
    }
    Text text;
    const auto say = [&](const QString& pattern, const QString& list, Role role) {
        Text marked;
        marked.append({list, role});
        text += Composer(rules, notation).sentence(pattern, {{"list", marked, role}});
    };
    if (transformation.transposed)
        text += Text(tr("Transpose the grid, so that its rows become columns."));
    if (!std::ranges::is_sorted(transformation.rows))
        say(tr("Put the rows in the order {list}."), rows.join(u' '), Role::Row);
    if (!std::ranges::is_sorted(transformation.columns))
        say(tr("Put the columns in the order {list}."), columns.join(u' '), Role::Column);
    if (!digits.isEmpty())
        say(tr("Rename the digits: {list}."), digits.join(QStringLiteral(", ")), Role::Box);
    return text.empty() ? Text(tr("Nothing needs to change.")) : text;
}

Explanation SetterTeller::of(const Unavoidable& set, const Puzzle& puzzle, Notation notation)
{
    const CellSet hits = set.cells & puzzle.givens.filled();
    const Composer composer(*puzzle.rules, notation);
    const Text verdict = hits.empty()
                             ? Text(tr("None is, and that is why the puzzle has more than one solution."))
                             : composer.sentence(tr("The puzzle gives {hits}."), {{"hits", hits, Role::Placed}});
    return {.title = hits.empty() ? tr("No given hits this set") : tr("An unavoidable set"),
            .titleRole = hits.empty() ? Role::Clash : Role::Strong,
            .text = composer.sentence(tr("[guess|These %n cell(s)] can be filled in two ways that keep every rule, so "
                                         "one of them must be a given.",
                                         nullptr, set.cells.size())) +
                    verdict,
            .highlights = {.tints = {{set.cells, Role::Guess}}, .rings = {{hits, Role::Placed}}}};
}

QString SetterTeller::summaryOf(const Unavoidable& set, const Puzzle& puzzle, Notation notation)
{
    const CellSet hits = set.cells & puzzle.givens.filled();
    return Composer(*puzzle.rules, notation)
        .phrase(hits.empty() ? tr("%n cell(s) from {first}: not hit", nullptr, set.cells.size())
                             : tr("%n cell(s) from {first}: hit by {hits}", nullptr, set.cells.size()),
                {{"first", set.cells.first()}, {"hits", hits}})
        .plain();
}

Explanation SetterTeller::of(const FewestTrace& trace, int moment, const Rules& rules, Notation notation)
{
    using Kind = FewestTrace::Moment::Kind;
    const FewestTrace::Moment& now = trace.moments[moment];
    Explanation told{.title = tr("Is there a puzzle of %n given(s)?", nullptr, now.limit),
                     .highlights = {.shaded = now.tried, .crosses = now.tried}};
    for (std::size_t index = 0; const int set : now.sets)
        told.highlights.tints.push_back(
            {trace.sets[set].cells, now.kind == Kind::TooMany ? partRole(index++) : Role::Guess});
    for (std::size_t index = 0; now.kind == Kind::TooMany && index < now.sets.size(); ++index)
        told.highlights.frames.push_back(
            {trace.sets[now.sets[index]].cells, index % 4 == 3 ? Role::Strong : partRole(index)});
    const int sets = static_cast<int>(now.sets.size());
    QString pattern;
    switch (now.kind) {
    case Kind::Begin:
        pattern = moment == 0 ? tr("This solution has %n unavoidable set(s), and the givens must hit every one. We "
                                   "begin with as few givens as can be.",
                                   nullptr, static_cast<int>(trace.sets.size()))
                              : tr("Every way has failed, so we start again and allow one given more.");
        break;
    case Kind::Choose:
        pattern = tr(
            "Of the sets not yet hit, [guess|this one] has the fewest cells left to try. One of them must be a given.");
        break;
    case Kind::Try:
        pattern = now.tried.intersects(trace.sets[now.sets.front()].cells)
                      ? tr("We give {cell} instead. A cell that has been tried stays crossed out, so no choice is "
                           "looked at twice.")
                      : tr("We give {cell}, which hits every set that it belongs to.");
        told.highlights.frames = {{{now.cell}, Role::Placed}};
        break;
    case Kind::TooMany:
        pattern = sets == 1 ? tr("A set is still not hit, and there is no given left to hit it.")
                            : tr("These %n set(s) share no cell, so each needs a given of its own. That is one more "
                                 "than we have left.",
                                 nullptr, sets);
        told.titleRole = Role::Clash;
        break;
    case Kind::NoCell:
        pattern = tr("Every cell of [guess|this set] has been tried already, so nothing can hit it.");
        told.titleRole = Role::Clash;
        break;
    case Kind::Found:
        told = {.title = tr("It takes %n given(s)", nullptr, now.limit), .titleRole = Role::Placed};
        pattern = tr("Every set is hit, so these givens leave one solution. We have seen that fewer cannot.");
        break;
    }
    told.text = Composer(rules, notation).sentence(pattern, {{"cell", now.cell, Role::Placed}});
    return told;
}

QString SetterTeller::progress(int done, int total, std::chrono::duration<double> spent, qint64 found)
{
    if (done == 0)
        return tr("Searching…");
    const double seconds = static_cast<double>(timeLeft(spent, done, total).count());
    const auto in = [seconds](double unit) { return static_cast<int>(std::min(std::ceil(seconds / unit), 1e9)); };
    const QString pattern = seconds < 100    ? tr("%1% done, %2 found, about %Ln second(s) to go.", nullptr, in(1))
                            : seconds < 6000 ? tr("%1% done, %2 found, about %Ln minute(s) to go.", nullptr, in(60))
                                             : tr("%1% done, %2 found, about %Ln hour(s) to go.", nullptr, in(3600));
    return pattern.arg(QString::number(100LL * done / total), QLocale().toString(found));
}

} // namespace pasapas
