#include "core/setter/generator.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

/// What stands among a puzzle's givens or beside them, and is none of them.
class CompanionsTest : public QObject {
    Q_OBJECT

    /// Patterns for a given, for the player's digit and for a blank. A # stands for the cell's answer.
    struct Cells {
        QString given;
        QString played;
        QString blank;
    };

    QString rowsOf(const Cells& cells, const QString& before, const QString& between, const QString& after) const
    {
        QString text;
        for (int index = 0; index < 81; ++index) {
            QString cell = givens_[index] != '.' ? cells.given : index == played_ ? cells.played : cells.blank;
            text += (index % 9 == 0 ? before : between) + cell.replace('#', solution_[index]) +
                    (index % 9 == 8 ? after + '\n' : QString());
        }
        return text;
    }

    QString table(const Cells& cells) const { return "<table>\n" + rowsOf(cells, "<tr>", "", "</tr>") + "</table>\n"; }
    QString grid(const Cells& cells) const { return rowsOf(cells, "", " ", ""); }
    static QString outcome(const QString& text) { return outcomeOf(text.toUtf8()); }

    QString givens_;
    QString solution_;
    int played_ = 0;
    QString begun_;

private slots:
    void initTestCase()
    {
        Random random(4);
        const Puzzle puzzle = minimalPuzzle(random, Rules::classic());
        const Cell at = puzzle.start().emptyCells().toList()[30];
        givens_ = lineOf(puzzle.givens);
        solution_ = lineOf(solutionOf(puzzle));
        played_ = at.index();
        begun_ = givens_ + ' ' + QString::fromStdString(puzzle.rules->nameOf(at)) + '=' + solution_[played_];
    }

    void givensThatStandOutAreToldFromThePlayersDigits()
    {
        for (const char* given : {"**#**", "[#]", "(#)", "[b]#[/b]", "<b>#</b>"})
            QCOMPARE(outcome(grid({given, "#", "."})), begun_);
        QCOMPARE(outcome(rowsOf({"[b]#[/b]", "#", "."}, "", "", "")), begun_);
        QCOMPARE(outcome(rowsOf({"**#**", "#", " "}, "| ", " | ", " |")), begun_);
        QCOMPARE(outcome(rowsOf({"\\textbf{#}", "#", " "}, "", " & ", " \\\\")), begun_);
        QCOMPARE(outcome(grid({"**#**", "#", "#"})), givens_);
    }

    void aDigitThatIsOnlyPointedOutStaysAGiven()
    {
        QString all = givens_;
        all[played_] = solution_[played_];
        QCOMPARE(outcome(grid({"#", "**#**", "."})), all);
        QCOMPARE(outcome(grid({"**#**", "**#**", "."})), all);
    }

    void aMinusIsNoGuideToTheGivens()
    {
        const QString rows = rowsOf({"#", "-#", "0"}, "[", ", ", "],");
        QVERIFY(outcome("{\"board\": [" + rows + "]}").contains("not clear which"));
    }

    void theTagsOfATableSayWhichDigitsAreGiven()
    {
        for (const auto& [given, played] : {std::pair("<td class=\"cell given\">#</td>", "<td class=cell>#</td>"),
                                            {"<td>#</td>", "<td class='user-entry'>#</td>"},
                                            {"<td><strong>#</strong></td>", "<td>#</td>"},
                                            {"<td><input readonly value=#></td>", "<td><input value=\"#\"></td>"}})
            QCOMPARE(outcome(table({given, played, "<td>&nbsp;</td>"})), begun_);
        QCOMPARE(outcome(table({"<td><input value=#></td>", "<td><input></td>", "<td><input></td>"})), givens_);
    }

    void hiddenAnswersAndSingleNotesAreNoDigits()
    {
        for (const char* blank : {"<td><span style=\"display: none\">#</span></td>", "<td class=\"answer\">#</td>",
                                  "<td><p hidden>#</p></td>", "<td><input type=\"hidden\" value=\"#\"></td>",
                                  "<td><div class=notes><i></i><i>#</i></div></td>"})
            QCOMPARE(outcome(table({"<td style=\"overflow: hidden\">#</td>", blank, blank})), givens_);
    }

    void answersAtTheEndAreNoPuzzles()
    {
        const QString easy = QString(lines::easy).replace(QRegularExpression("(.{9})"), "\\1\n");
        const QString solved = lineOf(solutionOf(puzzleOf(lines::easy))).replace(QRegularExpression("(.{9})"), "\\1\n");
        for (const QString mark : {"# ", ""})
            QCOMPARE(outcome(mark + "Puzzle 1\n\n" + grid({"#", ".", "."}) + '\n' + mark + "Puzzle 2\n\n" + easy +
                             '\n' + mark + "Answers\n\n" + mark + "Puzzle 1\n\n" + grid({"**#**", "#", "#"}) + '\n' +
                             mark + "Puzzle 2\n\n" + solved),
                     givens_ + '\n' + lines::easy);
    }

    void theColumnsOfAListAreToldByTheirPlace()
    {
        const QString current = rowsOf({"#", "#", "0"}, "", "", "").remove('\n');
        QCOMPARE(outcome("user,current,puzzle,solved\nana," + current + ',' + givens_ + ",no\n"), begun_);
    }

    void numberedRowsGoByTheirNumbers()
    {
        QStringList rows = rowsOf({"#", "{}", "{}"}, "\\setrow{N}{", ",", "}").trimmed().split('\n');
        for (int number = 9; QString & row : rows)
            row.replace('N', QString::number(number--));
        QCOMPARE(outcome(rows.join('\n')), givens_);
        std::ranges::reverse(rows);
        QCOMPARE(outcome(rows.join('\n') + "\n\\end{lpsudoku}"), givens_);
        QCOMPARE(outcome(rowsOf({"{#}", "{ }", "{ }"}, "\\setrow ", "", "")), givens_);
    }

    void aMapOfRegionsIsKnownUnderAnyName()
    {
        Random random(5);
        for (const int size : {6, 9}) {
            const Puzzle jigsaw = puzzleOf(Variant{.size = size, .jigsaw = true}, random);
            const QString line = QString::fromStdString(jigsaw.line());
            const QString givens = lineOf(jigsaw.givens);
            QString letters;
            QStringList lists(size);
            QStringList pairs(size);
            for (int index = 0; const int region : jigsaw.rules->plan().regions) {
                letters += QChar('A' + region);
                lists[region] += QString("%1,").arg(index);
                pairs[region] += QString("[%1,%2],").arg(index / size).arg(index % size);
                ++index;
            }
            const auto rows = [size](QString cells) {
                return cells.replace(QRegularExpression(QString("(.{%1})").arg(size)), "\\1\n");
            };
            const auto json = [&](const QString& map) {
                return outcome("{\"grid\": \"" + givens + "\", \"a\": " + map + '}');
            };
            QCOMPARE(json('"' + letters + '"'), line);
            QCOMPARE(json("[\"" + rows(letters).trimmed().replace('\n', "\", \"") + "\"]"), line);
            QCOMPARE(json("[[" + lists.join("], [") + "]]"), line);
            QVERIFY(json("[[" + pairs.join("], [") + "]]").contains("“jigsaw”"));
            QCOMPARE(outcome(rows(givens) + "\nShapes\n" + rows(letters)), line);
            QCOMPARE(outcome(rows(letters.toLower()) + '\n' + rows(givens)), line);
            QVERIFY(outcome(rows(letters)).contains("no puzzle"));
        }
    }

    void theDiagonalsMayBeNamedInPassing()
    {
        Random random(6);
        const Puzzle diagonal = puzzleOf(Variant{.diagonal = true}, random);
        const QString givens = lineOf(diagonal.givens);
        for (const QString& text : {"diagonal_sudoku = \"" + givens + '"',
                                    "{'description': 'No digit repeats on a diagonal.', 'grid': '" + givens + "'}"})
            QCOMPARE(outcome(text), givens + " rules=diagonal");
    }
};

PASAPAS_TEST(CompanionsTest)

} // namespace pasapas::test

#include "companions_test.moc"
