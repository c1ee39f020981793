#include "core/formats/puzzle_reader.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace pasapas::test {

class PastedTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<QStringList>;

    static Cells cellsOf(const Puzzle& puzzle, const QString& blank)
    {
        Cells rows(puzzle.rules->size());
        for (const Cell at : puzzle.rules->cells())
            rows[puzzle.rules->rowOf(at)]
                << (puzzle.givens.at(at) ? QString::number(puzzle.givens[at].value()) : blank);
        return rows;
    }

    /// `%r` stands for the row's number, and `%R` for its letter.
    static QString set(const QString& before, const QString& between, const QString& after, const QString& blank = ".",
                       const char* line = lines::medium)
    {
        QString text;
        for (int number = 0; const QStringList& row : cellsOf(puzzleOf(line), blank)) {
            text += QString(before + row.join(between) + after + '\n')
                        .replace("%r", QString::number(number + 1))
                        .replace("%R", QChar('A' + number));
            ++number;
        }
        return text;
    }

    /// The puzzle lines read, and "refused" for each record that was not.
    static QStringList outcome(const QString& text)
    {
        QStringList records;
        for (const Reading& reading : PuzzleReader::readAll(text.toUtf8())) {
            const auto* sheet = std::get_if<Sheet>(&reading);
            records << (sheet != nullptr ? QString::fromStdString(sheet->puzzle.line()) : "refused");
        }
        return records;
    }

    static QString sideBySide(const QString& left, const QString& between, const QString& right)
    {
        QString text;
        for (int row = 0; row < 9; ++row)
            text += left.section('\n', row, row) + between + right.section('\n', row, row) + '\n';
        return text;
    }

    static void label(Cells& rows, bool table, Random& random)
    {
        const int size = static_cast<int>(rows.size());
        const auto name = [](int kind, int index) {
            return kind == 0 ? QString::number(index + 1) : QString(QChar((kind == 1 ? 'A' : 'a') + index));
        };
        const int down = random.below(3);
        const int sides = random.below(4);
        for (int row = 0; row < size; ++row) {
            if (sides % 2 == 1)
                rows[row].prepend(name(down, row));
            if (sides >= 2)
                rows[row].append(name(down, row));
        }
        QStringList ruler(table && sides % 2 == 1 ? 1 : 0);
        for (int column = 0, kind = random.below(2); column < size; ++column)
            ruler << name(kind, column);
        if (table && sides >= 2)
            ruler << QString();
        if (random.below(2) == 0)
            rows.insert(rows.begin(), ruler);
        if (random.below(4) == 0)
            rows.push_back(ruler);
    }

    /// One grid in some combination of habits. With `damaged`, it has also lost a row or a cell.
    static QString dressed(const Puzzle& puzzle, bool damaged, Random& random)
    {
        const auto pick = [&random](const QStringList& choices) {
            return choices[random.below(static_cast<int>(choices.size()))];
        };
        const QString between = pick({"", " ", " ", ",", ";", "\t", " | ", ", "});
        const bool table = between.size() > 1 || (between != " " && !between.isEmpty());
        Cells rows = cellsOf(puzzle, table && random.below(2) == 0
                                         ? QString()
                                         : pick(between.isEmpty() ? QStringList{".", "0", "_", "?", "x"}
                                                                  : QStringList{".", "0", "-", "?", "-1", "*"}));
        const int size = static_cast<int>(rows.size());
        const int hurt = random.below(size);
        const bool losesRow = random.below(2) == 0;
        if (damaged && !losesRow)
            rows[hurt].removeAt(random.below(size));
        if (between.isEmpty())
            for (QStringList& row : rows)
                row = QStringList{row.join(QString())};
        else
            label(rows, table, random);
        if (damaged && losesRow)
            rows.erase(rows.begin() + std::min<int>(hurt + 1, size - 1));
        if (table && between != " | " && random.below(3) == 0) {
            for (QStringList& row : rows)
                row.prepend(QString());
            rows.insert(rows.begin(), QStringList(rows.back().size()));
        }
        const QString quote = between == "\t" ? QString() : pick({"", "", "> ", "    "});
        const QString frame = between == " | " ? "|" : "";
        QString text = pick({"", "Can anyone do this one?\n\n", "Sudoku 1234, 25.12.2026\n", "```\n",
                             "[26/12/26, 10:15:02] Ann: try this\n"});
        for (const QStringList& row : rows)
            text += quote + frame + row.join(between.isEmpty() ? " " : between) + frame + '\n';
        return text + pick({"", "\nThanks!\n", "```\n"});
    }

private slots:
    void readsAGridAsPeoplePasteIt_data()
    {
        const QString ruler = "1 2 3 4 5 6 7 8 9\n";
        const QString bare = set("", "", "");
        QTest::addColumn<QString>("text");
        QTest::newRow("labels all round") << ruler + set("%R | ", " ", " | %R") + ruler;
        QTest::newRow("numbered rows") << "  A B C D E F G H I\n" + set("%r | ", " ", "");
        QTest::newRow("numbered on the right") << set("", " ", " | %r");
        QTest::newRow("a numbered list") << set("%r. ", "", "");
        QTest::newRow("a list with bullets") << set("- ", "", "");
        QTest::newRow("rows named in words") << set("Row %r: ", "", "");
        QTest::newRow("rows named r1") << set("r%r ", " ", "");
        QTest::newRow("a labelled table") << ",1,2,3,4,5,6,7,8,9\n" + set("%R,", ",", "", "");
        QTest::newRow("a numbered table") << ",1,2,3,4,5,6,7,8,9\n" + set("%r,", ",", "", "");
        QTest::newRow("a table with named rows") << set("Fila %r;", ";", "", "");
        QTest::newRow("starting at B2") << ",,,,,,,,,\n" + set(",", ",", "", "");
        QTest::newRow("in the middle of a sheet") << QString(";").repeated(13).append('\n').repeated(2) +
                                                         set(";;;", ";", ";;", "") + QString(";").repeated(13);
        QTest::newRow("tabs trimmed") << set("", "\t", "", "").replace(QRegularExpression("\t+\n"), "\n");
        QTest::newRow("Markdown in bold")
            << QString("| ").repeated(9) + "|\n" + QString("|---").repeated(9) + "|\n" +
                   set("| ", " | ", " |", " ").replace(QRegularExpression("(\\d)"), "**\\1**");
        QTest::newRow("Markdown with labels")
            << "| |1|2|3|4|5|6|7|8|9|\n" + QString("|:-:").repeated(10) + "|\n" + set("|**%R**|", "|", "|", " ");
        QTest::newRow("HTML") << "<p>Today</p><table>\n" +
                                     set("<tr>\n<td class='a'>", "</td>\n<td>", "</td></tr>", "&nbsp;") + "</table>";
        QTest::newRow("HTML fields")
            << "<table>" + set("<tr><td><input value='", "'></td><td><input value='", "'></td></tr>", "").remove('\n') +
                   "</table>";
        QTest::newRow("HTML lines") << "<pre>" + set("", "", "<br>") + "</pre>";
        QTest::newRow("a chat") << "[26/12/26, 10:15:09] Ann: " + bare + "[26/12/26, 10:16:00] Bo: ok!";
        QTest::newRow("a chat line by line") << set("26/12/26, 10:15 - Ann Puig: ", "", "");
        QTest::newRow("emoji") << set("", "", "", "⬜").replace(QRegularExpression("(\\d)"), "\\1\uFE0F\u20E3");
        QTest::newRow("quoted twice") << set("> > ", " ", "");
        QTest::newRow("in backticks") << '`' + QString(lines::medium) + '`';
        QTest::newRow("Python") << "board = [" + set("[", ", ", "],", "0") + ']';
        QTest::newRow("Python with None") << "grid = [\n" + set("    [", ", ", "],", "None") + ']';
        QTest::newRow("Python on one line") << "b = [" + set("[", ", ", "],", "-1").remove('\n').chopped(1) + ']';
        QTest::newRow("NumPy") << "array([" + set("[", ", ", "],", "0").chopped(2) + "], dtype=int8)";
        QTest::newRow("NumPy floats") << "a = [" + set(" [", ". ", ".]", "0") + ']';
        QTest::newRow("exponents") << set("", "E+00,", "E+00", "0");
        QTest::newRow("numbered from below") << sideBySide("9\n8\n7\n6\n5\n4\n3\n2\n1", " ", set("", " ", ""));
        QTest::newRow("a chat room") << set("10:15 <ann> ", "", "");
        QTest::newRow("a remark") << QString(bare).insert(9, " <- stuck here");
        QTest::newRow("LaTeX on one line")
            << "$\\begin{array}{c}" + set("", "&", "\\\\", "\\cdot").remove('\n') + "\\end{array}$";
        QTest::newRow("a wiki's table") << "{| class=wikitable\n" + set("|-\n| ", " || ", "", " ") + "|}";
        QTest::newRow("a field of spaced cells") << "7," + set("", " ", " ", "0").remove('\n').trimmed();
        QTest::newRow("minus one") << set("", " ", "", "-1");
        QTest::newRow("question marks") << set("", ",", "", "?");
        QTest::newRow("a line of question marks") << QString(lines::medium).replace('.', '?');
        QTest::newRow("words at the ends") << "here " + bare.trimmed() + " [ok]";
        QTest::newRow("spaces in boxes")
            << set("| ", " ", " |", " ").replace(QRegularExpression("(?m)^(.{8})(.{6})"), "\\1| \\2| ");
        QTest::newRow("beside its solution")
            << sideBySide(bare, "  |  ", set("", "", "", "", qPrintable(lineOf(solutionOf(puzzleOf(lines::medium))))));
    }

    void readsAGridAsPeoplePasteIt()
    {
        QFETCH(const QString, text);
        QCOMPARE(outcome(text), QStringList{lines::medium});
    }

    void readsSeveralGrids()
    {
        const QStringList both{lines::medium, lines::easy};
        QCOMPARE(outcome(sideBySide(set("", "", ""), "   ", set("", "", "", ".", lines::easy))), both);
        QCOMPARE(outcome(sideBySide(set("", ",", "", ""), ",,", set("", ",", "", "", lines::easy))), both);
        QCOMPARE(outcome(both.join(',')), both);
        QCOMPARE(outcome(set("", "", "") + set("", "", "", ".", lines::easy)), both);
        // The second starts with an empty row of its own.
        const char* sparse = lines::defeatsPlainBacktracking;
        const QString table = set("", ",", "", "") + ",,,,,,,,\n" + set("", ",", "", "", sparse) + ",,,,,,,,\n";
        QCOMPARE(outcome(table.repeated(3)),
                 QString("%1 %2 ").arg(lines::medium, sparse).repeated(3).split(' ', Qt::SkipEmptyParts));
    }

    void refusesWhatItCannotPlace()
    {
        const QStringList refused{"refused"};
        const QString ruler = "1 2 3 4 5 6 7 8 9\n";
        QCOMPARE(outcome(ruler + set("%R ", " ", "").section('\n', 0, 7)), refused);
        QCOMPARE(outcome(ruler + set("", " ", "").section('\n', 0, 7)), refused);
        QCOMPARE(outcome(set("", "", "").section('\n', 1) + set("", "", "", ".", lines::easy).repeated(2)),
                 (QStringList{"refused", lines::easy, lines::easy}));
        QCOMPARE(outcome(set("", "", "").replace(1, 1, '?')), refused);
        QCOMPARE(outcome(QString(lines::medium).chopped(1) + " 3"), refused);
        QCOMPARE(outcome(",,,,,,,,\n" + QString(",,,,,,,,\n").repeated(3) + "1,,,,,,,,\n,2,,,,,,,\n,,,,,,,,9\n" +
                         QString(",,,,,,,,\n").repeated(4)),
                 refused);
    }

    void whatGoesWithAPuzzleIsNotAnother()
    {
        const QString puzzle = lines::medium;
        const QString solution = lineOf(solutionOf(puzzleOf(lines::medium)));
        const QString mask = QString(puzzle).replace(QRegularExpression("\\d"), "1").replace('.', '0');
        for (const QString& text : {"Q: " + puzzle + "\nA: " + solution, "solution = " + solution + "\ngiven = " + mask,
                                    "<div data-puzzle='" + puzzle + "' data-solution='" + solution + "'></div>"})
            QCOMPARE(outcome(text), QStringList{puzzle});
        // A bare line is a record whatever it holds.
        QCOMPARE(outcome(puzzle + '\n' + solution), (QStringList{puzzle, solution}));
        for (const QString& lost : {QString(), QString("5.3E+80"), puzzle.mid(9)})
            QCOMPARE(outcome("id,puzzle,solution\n1," + lost + ',' + solution), QStringList{"refused"});
        QCOMPARE(outcome("puzzle,regions\n1............... ,1112132233423444"),
                 QStringList{"1............... regions=1112132233423444"});
    }

    void aRuleThatATextNamesIsHonouredOrRefused()
    {
        Random random(2);
        const QString crossed = QString::fromStdString(puzzleOf(Variant{.diagonal = true}, random).line());
        const QString cells = crossed.left(81) + '\n';
        QCOMPARE(outcome("Sudoku X\n" + cells.repeated(4)), QStringList(4, crossed));
        QCOMPARE(outcome("<h1>Diagonal sudoku</h1><script>g = {p: '" + cells.trimmed() + "'}</script>"),
                 QStringList{crossed});
        QCOMPARE(outcome(QString("With anti-knight moves\n") + lines::severalSolutions), QStringList{"refused"});
        QCOMPARE(outcome(QString("Level: killer\n") + lines::medium), QStringList{lines::medium});
    }

    void aFirstRowThatCountsIsNoLabel()
    {
        Grid grid = solutionOf(puzzleOf(lines::medium));
        const Grid original = grid;
        for (int column = 0; column < 9; ++column)
            for (const Cell at : original.cellsWith(original[Cell(column)]))
                grid.set(at, Digit(column + 1));
        QCOMPARE(outcome(set("", " ", "", ".", grid.line().c_str())), QStringList{lineOf(grid)});
        QCOMPARE(outcome("1 2 3 4 5 6 7 8 9\n" + set("", " ", "", ".", grid.line().c_str())),
                 QStringList{lineOf(grid)});
    }

    void readsRuleWordsAsPeopleTypeThem_data()
    {
        const QString small(16, '.');
        const QString cages = " cages=3:A1+A2,7:A3+A4,7:B1+B2";
        const QString diagonal = QString(lines::medium) + " rules=diagonal";
        const QString regions = " regions=1112132233423444";
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("line");
        QTest::newRow("capitals") << QString(lines::medium) + " Rules=Diagonal" << diagonal;
        QTest::newRow("singular, spaced") << QString(lines::medium) + " rule = diagonal # mine" << diagonal;
        QTest::newRow("with a colon") << QString(lines::medium) + ", rules: diagonal" << diagonal;
        QTest::newRow("on the next line") << QString(lines::medium) + "\nrules=diagonal\n" << diagonal;
        QTest::newRow("on the line before") << "rules=diagonal\n" + QString(lines::medium) << diagonal;
        QTest::newRow("below a grid") << set("", " ", "") + "Rules: diagonal\n" << diagonal;
        QTest::newRow("after its last row") << set("", "", "").trimmed() + " rules=diagonal" << diagonal;
        QTest::newRow("two names") << small + " rules=Latin; Diagonal" << small + " rules=latin,diagonal";
        QTest::newRow("semicolons") << small + " cages=3:A1+A2;7:A3+A4;7:B1+B2" << small + cages;
        QTest::newRow("spaces") << small + " Cages = 3: a1 + a2, 7: a3 + a4  7:B1 +B2 by Ann" << small + cages;
        QTest::newRow("a cage a line") << small + "\ncages=3:A1+A2\n7:A3+A4\n7:B1+B2\n" << small + cages;
        QTest::newRow("wrapped anywhere") << small + " cages=3:A1+\nA2,7:A3+A\n4,7\n:B1+B2" << small + cages;
        QTest::newRow("regions by rows") << small + " regions=1112 1322 3342 3444" << small + regions;
        QTest::newRow("regions wrapped") << small + " regions=11121322\n33423444" << small + regions;
        QTest::newRow("a rating is no rule") << QString(lines::medium) + " ED=2.3/1.2/1.2" << lines::medium;
        QTest::newRow("nor is prose") << "Rules: fill every row.\n" + set("", "", "") << lines::medium;
        for (const char* rule : {"rules=diagonal antiqueen", "rules=knight", "thermo=A1+A2", "lines=A1+A2+A3",
                                 "Variant: windoku", "cages=3:A1+A2, 7:A3+"})
            QTest::newRow(rule) << QString(lines::medium) + ' ' + rule << "refused";
    }

    void readsRuleWordsAsPeopleTypeThem()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, line);
        QCOMPARE(outcome(text), QStringList{line});
        // A list is read by a quicker way.
        const QString easy = QString(lines::easy) + '\n';
        QCOMPARE(outcome(easy + easy + '\n' + text + "\n\n" + easy + easy),
                 (QStringList{lines::easy, lines::easy, line, lines::easy, lines::easy}));
    }

    void rulesHalfwayBetweenTwoPuzzlesAreAmbiguous()
    {
        const QString above = set("", "", "") + "\nrules=diagonal\n\n";
        const QString diagonal = QString(lines::medium) + " rules=diagonal";
        QCOMPARE(outcome(above), QStringList{diagonal});
        QCOMPARE(outcome(above + lines::easy), (QStringList{lines::medium, "refused", lines::easy}));
        QCOMPARE(outcome(QString("rules=diagonal\n\n" + set("", "", "") + '\n').repeated(2)), QStringList(2, diagonal));
    }

    void pencilMarksWithNoGivensAreASukaku()
    {
        const Puzzle puzzle = puzzleOf(lines::medium);
        const Grid solution = solutionOf(puzzle);
        QString text;
        for (const Cell at : puzzle.rules->cells()) {
            for (const Digit digit : {std::min(solution[at], Digit(solution[at].value() % 9 + 1)),
                                      std::max(solution[at], Digit(solution[at].value() % 9 + 1))})
                text += digit.symbol();
            text += at.index() % 9 == 8 ? '\n' : ' ';
        }
        const Sheet sheet = std::get<Sheet>(PuzzleReader::readAll(text.toUtf8()).at(0));
        QCOMPARE(sheet.puzzle.excluded.size(), 81U * 7);
        QVERIFY(sheet.struck.empty() && sheet.puzzle.start().allows({Cell(0), solution[Cell(0)]}));
    }

    void theMarksOfAStepAreDropped()
    {
        const QString plain = set("| ", "  ", " |", "123456789");
        QString marked = plain;
        for (const char* mark : {"*1", "#1", "@1", "A1", "-1"})
            marked.replace(marked.indexOf(" 123"), 2, QString(" ") + mark);
        const auto positionOf = [](const QString& text) {
            return std::get<Sheet>(PuzzleReader::readAll(text.toUtf8()).at(0)).position();
        };
        for (const char* mark : {"789* ", "789# ", "789A "})
            marked.replace(marked.lastIndexOf("789  "), 4, mark);
        QVERIFY(positionOf(marked + "\nNaked Pair: 1,2 in r1c12 => r1c5<>1\n") == positionOf(plain));
        QCOMPARE(outcome(marked + "\nNaked Pair: 1,2 in r1c12 => r1c5<>1\n"), QStringList{lines::medium});
    }

    void aDressedGridIsItselfOrRefused()
    {
        Random random(qEnvironmentVariableIsSet("PASAPAS_SEED") ? qEnvironmentVariableIntValue("PASAPAS_SEED") : 21);
        int whole = 0;
        int read = 0;
        for (int round = 0; round < 60; ++round) {
            const Puzzle puzzle = minimalPuzzle(random, Rules::of(Plan(round % 5 == 4 ? 6 : 9)));
            for (int dress = 0; dress < 20; ++dress) {
                const bool damaged = dress % 4 == 0;
                const QString text = dressed(puzzle, damaged, random);
                QStringList records = outcome(text);
                records.removeAll("refused");
                QVERIFY2(records.isEmpty() || records == QStringList{lineOf(puzzle.givens)},
                         qPrintable(records.join(' ') + '\n' + text));
                whole += damaged ? 0 : 1;
                read += damaged || records.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY2(read > whole * 95 / 100, qPrintable(QString("%1 of %2").arg(read).arg(whole)));
    }
};

PASAPAS_TEST(PastedTest)

} // namespace pasapas::test

#include "pasted_test.moc"
