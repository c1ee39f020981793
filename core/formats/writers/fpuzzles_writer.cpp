#include "core/formats/writers/fpuzzles_writer.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/explain/kinds.h"
#include "core/formats/fpuzzles/fpuzzles_figures.h"
#include "core/formats/fpuzzles/metadata.h"
#include "core/formats/published.h"
#include "core/search/solver.h"

#include <QJsonArray>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

class FPuzzlesWriter {
public:
    explicit FPuzzlesWriter(const Sheet& sheet) : sheet_(sheet), plan_(sheet.puzzle.rules->plan()) {}

    QJsonObject write()
    {
        object_[u"size"] = plan_.size;
        object_[u"grid"] = grid();
        for (const auto& [key, text] : {std::pair(u"title"_s, sheet_.title), std::pair(u"author"_s, sheet_.author)})
            if (!text.isEmpty())
                object_[key] = text;
        addAnnex();
        for (const Constraint& constraint : plan_.constraints())
            if (!plan_.annex.shows(constraint))
                add(constraint);
        // A rule whose clues are lost must still keep anyone from solving without it.
        for (const std::string& name : plan_.unread)
            if (const QString key = QString::fromStdString(name); !object_.contains(key))
                object_[key] = true;
        const bool sukaku = !sheet_.puzzle.excluded.empty();
        QString ruleset;
        if (plan_.annex.text.empty()) {
            ruleset = Boards::rules(plan_).plain();
            if (sukaku)
                ruleset += u' ' + Kinds::rule(kinds::allowed, plan_.size).plain();
            object_[u"ruleset"] = ruleset;
        }
        append(u"cage"_s, sourceCage(ruleset, sukaku));
        if (!object_.contains(u"solution") && plan_.unread.empty())
            addSolution();
        return object_;
    }

private:
    void addAnnex()
    {
        const Annex& annex = plan_.annex;
        if (!annex.text.empty())
            object_[u"ruleset"] = QString::fromStdString(annex.text);
        for (const auto& [key, drawing] : fPuzzlesFigures(annex.drawings, plan_))
            append(key, drawing);
        if (!annex.drawn.empty())
            append(u"cage"_s, QJsonObject{{u"cells"_s, QJsonArray()},
                                          {u"value"_s, QString(u"pasapas: "_s + wordsOf(annex.drawn, plan_.size))}});
        QJsonArray digits;
        for (const char symbol : annex.solution)
            digits.append(QString(QChar::fromLatin1(symbol)).toInt(nullptr, maxDigits + 1));
        if (!digits.isEmpty())
            object_[u"solution"] = digits;
        writeFog(plan_, object_);
    }

    /// So that SudokuPad can tell a player that they have finished.
    void addSolution()
    {
        const Solutions solutions =
            sheet_.solution ? Solutions{1, *sheet_.solution} : findSolutions(sheet_.puzzle, 2, budget_);
        QJsonArray digits;
        for (const Cell cell : solutions.unique() ? plan_.cells() : CellSet())
            digits.append(solutions.first[cell].value());
        if (!digits.isEmpty())
            object_[u"solution"] = digits;
    }

    QJsonArray namesOf(std::span<const Cell> cells) const { return fPuzzlesNames(cells, plan_); }

    void append(const QString& key, const QJsonValue& item)
    {
        QJsonArray items = object_[key].toArray();
        items.append(item);
        object_[key] = items;
    }

    QJsonObject cellOf(Cell cell) const
    {
        QJsonObject entry;
        if (const auto digit = sheet_.puzzle.givens.at(cell)) {
            entry[u"value"] = digit->value();
            entry[u"given"] = true;
        }
        // Regions that are the rows again add nothing, which is how a board does without.
        if (plan_.latin || !plan_.regions.empty())
            entry[u"region"] = plan_.latin ? plan_.rowOf(cell) : plan_.regions[cell.index()];
        QJsonArray allowed;
        for (const Digit digit : sheet_.puzzle.rules->digits())
            if (std::ranges::count(sheet_.puzzle.excluded, Candidate{cell, digit}) == 0 &&
                std::ranges::none_of(plan_.constraints(), [&](const Constraint& list) {
                    return list.kind == &kinds::allowed && list.cells.front() == cell &&
                           std::ranges::count(list.numbers, digit.value()) == 0;
                }))
                allowed.append(digit.value());
        if (allowed.size() < plan_.size)
            entry[u"givenPencilMarks"] = allowed;
        return entry;
    }

    QJsonArray grid() const
    {
        QJsonArray rows;
        for (int row = 0; row < plan_.size; ++row) {
            QJsonArray cells;
            for (int column = 0; column < plan_.size; ++column)
                cells.append(cellOf(*plan_.cellAt(row, column)));
            rows.append(cells);
        }
        return rows;
    }

    void addOutside(const Constraint& constraint, QJsonObject& clue) const
    {
        const std::vector<Cell>& cells = constraint.cells;
        const int row = plan_.rowOf(cells.front());
        const int column = plan_.columnOf(cells.front());
        const int down = cells.size() > 1 ? plan_.rowOf(cells[1]) - row : row == 0 ? 1 : -1;
        const int across = cells.size() > 1 ? plan_.columnOf(cells[1]) - column : column == 0 ? -1 : 1;
        clue[u"cell"] = fPuzzlesName(row - down, column - across);
        if (constraint.kind->layout == Layout::Slant) {
            clue[u"cells"] = namesOf(cells);
            clue[u"direction"] = (down > 0 ? u"D"_s : u"U"_s) + (across > 0 ? u'R' : u'L');
        }
    }

    QJsonObject clueOf(const Constraint& constraint) const
    {
        const std::span<const Cell> cells = constraint.cells;
        const ConstraintKind& kind = *constraint.kind;
        QJsonObject clue;
        if (&kind == &kinds::arrow) {
            const auto head = cells.first(constraint.number());
            const Cell next = cells[head.size()];
            const Cell start = std::ranges::min(head, {}, [&](Cell cell) {
                return std::abs(plan_.rowOf(cell) - plan_.rowOf(next)) +
                       std::abs(plan_.columnOf(cell) - plan_.columnOf(next));
            });
            QJsonArray line = namesOf(cells.subspan(head.size()));
            line.prepend(namesOf({&start, 1}).first());
            return {{u"cells"_s, namesOf(head)}, {u"lines"_s, QJsonArray{QJsonValue(line)}}};
        }
        switch (kind.layout) {
        case Layout::Cell: clue[u"cell"] = namesOf(cells).first(); break;
        case Layout::Path: clue[u"lines"] = QJsonArray{QJsonValue(namesOf(cells))}; break;
        case Layout::Side:
        case Layout::Slant: addOutside(constraint, clue); break;
        case Layout::Twins:
            clue[u"cells"] = namesOf(cells.first(cells.size() / 2));
            clue[u"cloneCells"] = namesOf(cells.last(cells.size() / 2));
            break;
        default: clue[u"cells"] = namesOf(cells);
        }
        if (kind.numbers.most > 1) {
            QJsonArray values;
            std::ranges::for_each(constraint.numbers, [&values](int number) { values.append(number); });
            clue[u"values"] = values;
        } else if (&kind == &kinds::xv) {
            clue[u"value"] = constraint.number() == 10 ? u"X"_s : u"V"_s;
        } else if (!constraint.numbers.empty() && !Kinds::hasUsualNumber(constraint, plan_)) {
            clue[u"value"] = QString::number(constraint.number());
        }
        return clue;
    }

    void add(const Constraint& constraint)
    {
        const QString key = QString::fromUtf8(constraint.kind->key);
        if (key.startsWith(u"negative:")) {
            append(u"negative"_s, key.section(u':', 1));
        } else if (constraint.kind->layout == Layout::Board) {
            for (const QString& flag : key.split(u' '))
                object_[flag] = true;
        } else if (constraint.kind != &kinds::allowed) {
            append(key, clueOf(constraint));
            addDrawing(constraint);
        }
    }

    /// SudokuPad draws only the keys that f-puzzles has always had. The rest travel with a drawing that says so, as do
    /// those that it would draw all alike, where our text tells them apart by letter or by colour.
    void addDrawing(const Constraint& constraint)
    {
        static const QStringList drawnThere{
            "arrow", "betweenline", "difference", "even",  "killercage",  "littlekillersum", "maximum", "minimum",
            "odd",   "palindrome",  "quadruple",  "ratio", "sandwichsum", "thermometer",     "xv"};
        if (!drawnThere.contains(QString::fromUtf8(constraint.kind->key)))
            for (const auto& [key, drawing] : fPuzzlesFigures(constraint, plan_))
                append(key, drawing);
    }

    const Budget budget_{Budget::second / 2};
    const Sheet& sheet_;
    const Plan& plan_;
    QJsonObject object_;
};

} // namespace

QJsonObject fPuzzlesOf(const Sheet& sheet)
{
    return FPuzzlesWriter(sheet).write();
}

} // namespace pasapas
