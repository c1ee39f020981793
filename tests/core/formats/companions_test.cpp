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

    void thePlayersDigitsMayBeTheOnesThatStandOut()
    {
        for (const char* played : {"*#*", "[#]", "[color=blue]#[/color]", "[i]#[/i]"})
            QCOMPARE(outcome(grid({"#", played, "."})), begun_);
        QCOMPARE(outcome(rowsOf({"#", "\\textcolor{blue}{#}", " "}, "", " & ", " \\\\")), begun_);
        QCOMPARE(outcome(rowsOf({"#", "\\phantom{#}", "\\phantom{#}"}, "", " & ", " \\\\")), givens_);
    }

    void aDigitThatIsOnlyPointedOutStaysAGiven()
    {
        const auto withFirstInBold = [](const QString& line) {
            const qsizetype first = line.indexOf(QRegularExpression("\\d"));
            QStringList cells = line.split(QString(), Qt::SkipEmptyParts);
            cells[first] = "**" + cells[first] + "**";
            for (int row = 1; row < 9; ++row)
                cells[9 * row].prepend('\n');
            return cells.join(' ');
        };
        QString turned = solution_;
        QString mirrored = solution_;
        for (int index = 0; index < 81; ++index) {
            if (givens_[index] == '.' && givens_[80 - index] == '.')
                turned[index] = '.';
            if (givens_[index] == '.' && givens_[index / 9 * 9 + 8 - index % 9] == '.')
                mirrored[index] = '.';
        }
        for (const QString& line : {givens_, turned, mirrored, solution_})
            QCOMPARE(outcome(withFirstInBold(line)), line);
    }

    void aRowOrADigitInBoldIsOnlyPointedOut()
    {
        const QString rows = QString(lines::easy).replace(QRegularExpression("(.{9})"), "\\1\n");
        QCOMPARE(outcome(QString(rows).replace("5", "[b]5[/b]")), lines::easy);
        QCOMPARE(outcome(rows.left(9).replace(QRegularExpression("(\\d)"), "[b]\\1[/b]") + rows.mid(9)), lines::easy);
    }

    void whatOnlyLooksLikeFlagsOrARuleChangesNothing()
    {
        const QString selected = "[true" + QString(", false").repeated(80) + ']';
        QVERIFY(outcome("{'grid': '" + solution_ + "', 'selected': " + selected + '}').contains("not clear which"));
        QCOMPARE(outcome("{'grid': '" + givens_ + "', 'simetría': 'diagonal', 'icon': 'arrow'}"), givens_);
        const QString boxes =
            QString("000111222").repeated(3) + QString("333444555").repeated(3) + QString("666777888").repeated(3);
        QCOMPARE(outcome("const BOX = '" + boxes + "';\nconst puzzle = '" + givens_ + "';"), givens_);
    }

    void theGivensMayBeListedOrNamed()
    {
        const QString board = "{'board': [" + rowsOf({"#", "#", "0"}, "[", ", ", "],") + "], ";
        const auto list = [this](const QString& pattern, int first, bool given) {
            QStringList cells;
            for (int index = 0; index < 81; ++index)
                if ((givens_[index] != '.') == given)
                    cells << QString(pattern)
                                 .replace('R', QString::number(index / 9 + first))
                                 .replace('C', QString::number(index % 9 + first))
                                 .replace('N', QString::number(index + first));
            return cells.join(", ");
        };
        for (const char* pattern : {"N", "[R, C]", "[C, R]", "'R-C'", "{'col': C, 'row': R}"})
            for (const int first : {0, 1})
                QCOMPARE(outcome(board + "'fixed': [" + list(pattern, first, true) + "]}"), begun_);
        QCOMPARE(outcome(board + "'readOnly': {" + list("'R,C': true", 0, true) + "}}"), begun_);
        QCOMPARE(outcome(board + QString("'moves': [{'row': %1, 'col': %2}]}").arg(played_ / 9).arg(played_ % 9)),
                 begun_);
        QCOMPARE(outcome(board + "'kinds': [" + rowsOf({"'given'", "'user'", "'empty'"}, "[", ", ", "],") + "]}"),
                 begun_);
        QCOMPARE(outcome(board + "'status': '" + rowsOf({"G", "U", "."}, "", "", "").remove('\n') + "'}"), begun_);
        QCOMPARE(outcome("{'solution': '" + solution_ + "', 'holes': [" + list("N", 0, false) + "]}"), givens_);
        QCOMPARE(outcome("{'solution': '" + solution_ + "', 'shown': '" +
                         rowsOf({"x", ".", "."}, "", "", "").remove('\n') + "'}"),
                 givens_);
        QCOMPARE(outcome("{'board': '" + givens_ + "', 'players': [1, 2, 3], 'cluesLeft': [1]}"), givens_);
    }

    void cellsMayComeInAnotherOrder()
    {
        QString boxes;
        QStringList objects;
        for (int index = 0; index < 81; ++index) {
            const int row = index / 27 * 3 + index % 9 / 3;
            const int column = index / 9 % 3 * 3 + index % 3;
            const QChar cell = givens_[9 * row + column];
            boxes += "<div>" + QString(cell) + (index % 9 == 8 ? "</div>\n" : "</div>");
            objects << QString("{'fila': %1, 'columna': %2, 'valor': '%3'}").arg(row).arg(column).arg(cell);
        }
        QCOMPARE(outcome(boxes), givens_);
        QCOMPARE(outcome("{'celdas': [" + objects.join(", ") + "]}"), givens_);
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

    void anyTraitThatFollowsTheGivensCounts()
    {
        QCOMPARE(outcome(table({"<td class=xl65>#</td>", "<td class=xl66>#</td>", "<td class=xl66></td>"})), begun_);
        QCOMPARE(outcome(table({"<td>#</td>", "<td contenteditable>#</td>", "<td contenteditable></td>"})), begun_);
        QCOMPARE(outcome(table({"<td>#</td>", "<td><i class=s>#</i></td>", "<td><i class=s>#</i></td>"})), givens_);
    }

    void hiddenAnswersAreNoPuzzleAfterAnotherEither()
    {
        const QString easy = QString(lines::easy).replace(QRegularExpression("(.{9})"), "\\1\n");
        QCOMPARE(outcome(easy + "<h2>Next</h2>\n" + table({"<td>#</td>", "<td class=s>#</td>", "<td class=s>#</td>"})),
                 lines::easy + ('\n' + givens_));
    }

    void aTraitThatFollowsThePlaceOrTheDigitDoesNot()
    {
        for (const QString& line : {QString(lines::easy), solution_}) {
            QString html = "<table>";
            for (int index = 0; index < 81; ++index)
                html += QString("%1<td id=c%2 class='n%3 shade%4 %5'>%3</td>")
                            .arg(index % 9 == 0 ? "<tr>" : "", QString::number(index), line.mid(index, 1),
                                 QString::number((index / 27 + index % 9 / 3) % 2),
                                 index < 9        ? "hidden-border user-select-none"
                                 : index % 3 == 2 ? "edge"
                                                  : "");
            QCOMPARE(outcome(html + "</table>"), line);
        }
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

    void noAnswerInAListIsAPuzzle()
    {
        const QString puzzles = givens_ + '\n' + lines::easy;
        const QString solutions = solution_ + '\n' + lineOf(solutionOf(puzzleOf(lines::easy))) + '\n';
        for (const char* heading : {"Solutions", "Respostes", "# Answer key"})
            QCOMPARE(outcome(puzzles + "\n\n" + heading + '\n' + solutions + solutions), puzzles);
        QCOMPARE(outcome(QString(puzzles + '\n' + solutions)
                             .replace("\n", "\n\n")
                             .replace(QRegularExpression("(.{9})"), "\\1\n")),
                 puzzles);
        QVERIFY(
            outcome("40006103" + QString(73, '0') + ',' + solution_.left(15) + QString(66, '0')).contains("rounded"));
    }

    void aRuleIsNotDroppedForItsLanguageOrItsKey()
    {
        const QString empty(81, '.');
        for (const QString name : {"anticaballo", "antirrei", "asesino", "termòmetre"})
            QVERIFY(outcome("Sudoku " + name + '\n' + empty).contains(name));
        QVERIFY(outcome("{'grid': '" + empty + "', 'groups': [" + QString("{'target': 3, 'at': [0, 1]},").repeated(4) +
                        "]}")
                    .contains("“groups”"));
    }

    void theColumnsOfAListAreToldByTheirPlace()
    {
        const QString current = rowsOf({"#", "#", "0"}, "", "", "").remove('\n');
        QCOMPARE(outcome("user,current,puzzle,solved\nana," + current + ',' + givens_ + ",no\n"), begun_);
        QCOMPARE(outcome("id,puzzle,solution\n1," + givens_ + ',' + solution_ + "\nTotal,," + current), givens_);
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
            QCOMPARE(outcome("{'layout': '" + letters + "', 'all': ['" + givens + "', '" + givens + "']}"),
                     line + '\n' + line);
            QString html = "<table>";
            for (int index = 0; index < size * size; ++index)
                html += QString("%1<td class=region-%2>%3</td>")
                            .arg(index % size == 0 ? "<tr>" : "", letters.mid(index, 1), givens.mid(index, 1));
            QCOMPARE(outcome(html + "</table>"), line);
            QVERIFY(outcome(rows(letters)).contains("no puzzle"));
        }
    }

    void theDiagonalsMayBeNamedInPassing()
    {
        Random random(6);
        const Puzzle diagonal = puzzleOf(Variant{.diagonal = true}, random);
        const QString givens = lineOf(diagonal.givens);
        for (const QString& text : {"1;X;" + givens, "diagonal_sudoku = \"" + givens + '"',
                                    "{'description': 'No digit repeats on a diagonal.', 'grid': '" + givens + "'}"})
            QCOMPARE(outcome(text), givens + " rules=diagonal");
    }
};

PASAPAS_TEST(CompanionsTest)

} // namespace pasapas::test

#include "companions_test.moc"
