#include "core/board/sketch.h"
#include "core/explain/language.h"
#include "core/formats/writers/fpuzzles_writer.h"
#include "core/formats/writers/writer.h"
#include "core/search/solver.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas::test {

/// Formats as their own sources define them. Single quotes stand for double ones.
class DefinitionsTest : public QObject {
    Q_OBJECT

    static constexpr auto blank = "................";

    /// An f-puzzles board with some more keys. Its cells are those given, and then empty ones.
    static QByteArray board(const QByteArray& keys, QByteArrayList cells = {}, int size = 4)
    {
        QByteArrayList rows;
        while (cells.size() < size * size)
            cells << "{}";
        for (int row = 0; row < size; ++row)
            rows << '[' + cells.mid(row * size, size).join(',') + ']';
        return QByteArray("{'size':" + QByteArray::number(size) + ",'grid':[" + rows.join(',') + "]," + keys + '}')
            .replace('\'', '"');
    }

    static QByteArrayList regions(const QByteArray& labels)
    {
        QByteArrayList cells;
        for (const char label : labels)
            cells << "{'region':" + (label == '-' ? QByteArray("null") : QByteArray(1, label)) + '}';
        return cells;
    }

    static Sheet sheetOf(const QByteArray& bytes) { return std::get<Sheet>(PuzzleReader::readAll(bytes).at(0)); }
    static Plan planOf(const QByteArray& bytes) { return sheetOf(bytes).puzzle.rules->plan(); }

private slots:
    void metadataIsNeitherDrawnNorARule()
    {
        const Sheet sheet = sheetOf(board(
            "'metadata':{'title':'Fog','antiknight':true},'killercage':[{'cells':['R1C1'],'value':'author: Ann'}],"
            "'cage':[{'cells':['R1C2'],'value':'rules: Mind it.'},{'cells':['R1C3'],'value':'solution: "
            "1234'},{'cells':['R2C2'],'value':'FOW'}]"));
        QCOMPARE(sheet.title + sheet.author, "FogAnn");
        const Plan& plan = sheet.puzzle.rules->plan();
        QCOMPARE(plan.annex.text, "Mind it.");
        QVERIFY(plan.annex.drawings.empty() && plan.unread.empty() && plan.constraints().size() == 1);
        QCOMPARE(plan.annex.fog.value().start, plan.around({Cell(5)}));
        QCOMPARE(sheetOf(QJsonDocument(fPuzzlesOf(sheet)).toJson()).puzzle.rules->plan().annex.fog, plan.annex.fog);
    }

    void aLineAlongACageIsDrawn()
    {
        const QByteArray line = "'line':[{'lines':[['R2C1','R2C2']],'outlineC':'#FF0000'}],";
        QCOMPARE(planOf(board(line + "'killercage':[{'cells':['R2C1','R2C2'],'value':'5'}]")).annex.drawings.size(),
                 1U);
        QVERIFY(planOf(board(line + "'renban':[{'lines':[['R2C1','R2C2']]}]")).annex.drawings.empty());
    }

    void indexersHaveTheirUsualColours()
    {
        for (const auto& [key, colour] :
             {std::pair("row", Paint::Name::Green), {"column", Paint::Name::Red}, {"box", Paint::Name::Blue}})
            QCOMPARE(
                Sketch::of(planOf(board('\'' + QByteArray(key) + "indexer':[{'cells':['R1C1']}]"))).at(0).fill.name,
                colour);
    }

    void aPillIsReadAsItsRuleSays()
    {
        const Sheet sheet =
            sheetOf(board("'arrow':[{'cells':['R2C1','R1C2'],'lines':[['R1C2','R1C3','R1C4','R1C5']]}]", {}, 6));
        QVERIFY(sheet.puzzle.line().ends_with("arrows=2:A2+B1+A3+A4+A5"));
        QVERIFY(fPuzzlesOf(sheet).value("ruleset").toString().contains("left to right, row by row"));
    }

    void valuesThatFillTheGridAreTheAnswer()
    {
        QByteArrayList cells;
        for (const char digit : QByteArray("1234341221434321"))
            cells << "{'value':" + QByteArray(1, digit) + (cells.isEmpty() ? ",'given':true}" : "}");
        QCOMPARE(outcomeOf(board("'title':''", cells)), "1...............");
        QCOMPARE(outcomeOf(board("'title':''", cells.first(2))), "1............... A2=2");
    }

    void regionsAndCluesMeanWhatTheFormatSays()
    {
        QCOMPARE(outcomeOf(board("'title':''", regions("----------------"))), QString(blank) + " rules=latin");
        QCOMPARE(outcomeOf(board("'title':''", regions("00--00----------"))),
                 QString(blank) + " rules=latin extra-regions=A1+A2+B1+B2");
        QCOMPARE(outcomeOf(board("'killercage':[{'cells':['R1C2','R2C3'],'value':'0'}]")),
                 QString(blank) + " open-cages=A2+B3");
        QCOMPARE(outcomeOf(board("'betweenline':[{'lines':[['R1C1','R1C2']]}]")), blank);
        // B2 is the fourth cell of its own region, as C3 is, and of its ordinary box the last, which C3 is not.
        const Sheet sheet = sheetOf(board("'disjointgroups':true", regions("0001201122132333")));
        const Rules& rules = *sheet.puzzle.rules;
        QVERIFY(rules.peers(*rules.cellNamed("B2")).contains(*rules.cellNamed("C3")));
    }

    void cluesThatCannotBeWhatTheirKeySaysAreLeftUnread()
    {
        const QByteArray cage = "'killercage':[{'cells':['R2C1','R2C2'],'value':'12'}]";
        const Plan product = planOf(board("'ruleset':'Cages show products.'," + cage));
        QVERIFY(product.unread == std::vector<std::string>{"killercage"} && product.annex.drawings.at(0).text == "12");
        QVERIFY(outcomeOf(board(cage)).contains("cannot add up to 12"));
        QVERIFY(
            outcomeOf(board("'entropicline':[{'lines':[['R1C1','R1C2','R1C3']]}]")).endsWith("unread=entropicline"));
        QVERIFY(outcomeOf(board("'boxindexer':[{'cells':['R1C1']}]", regions("0001201122132333")))
                    .endsWith("unread=boxindexer"));
    }

    void aLinkCarriesItsRulesAndItsSolution()
    {
        Random random(4);
        for (const Variant& variant : everyKind())
            if (const Sheet sheet{puzzleOf(variant, random)}; canHold(Format::SudokuPad, sheet.puzzle)) {
                const QJsonObject link = fPuzzlesOf(sheet);
                QVERIFY(link["ruleset"].toString().contains("row"));
                const Grid solution = solutionOf(sheet.puzzle);
                for (const Cell at : sheet.puzzle.rules->cells())
                    QCOMPARE(link["solution"][at.index()].toInt(), solution[at].value());
            }
        // One that we cannot work out is passed on.
        QCOMPARE(fPuzzlesOf(sheetOf(board("'ruleset':'Secret.','solution':'4321214334121234'"))).value("solution"),
                 (QJsonArray{4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2, 1, 2, 3, 4}));
    }

    void aSukakuComesBackFromItsLink()
    {
        const Sheet sheet = sheetOf("1.3......"
                                    ".2......." +
                                    QByteArray("123456789").repeated(79));
        QVERIFY(!sheet.puzzle.excluded.empty());
        QCOMPARE(sheetOf(writeSheet(sheet, Format::SudokuPad).toUtf8()).puzzle, sheet.puzzle);
    }

    void aLinkTellsClonesAndRegionsApart()
    {
        const Sheet sheet = sheetOf(blank + QByteArray(" clones=A1+C3,B1+D2 extra-regions=A4+B3+C2+D1,A1+B2+C3+D4"));
        const QJsonObject link = fPuzzlesOf(sheet);
        QSet<QString> marks;
        for (const auto& [key, trait] : {std::pair("rectangle", "baseC"), {"cage", "value"}})
            for (const auto& figure : link[key].toArray())
                marks << figure.toObject().value(trait).toString();
        QVERIFY(marks.contains("a") && marks.contains("b") && marks.size() >= 2 + 4);
        QCOMPARE(sheetOf(writeSheet(sheet, Format::SudokuPad).toUtf8()).puzzle, sheet.puzzle);
    }

    void aLinkIsTheSamePuzzleInAnotherLanguage()
    {
        const Sheet sheet = sheetOf(blank + QByteArray(" thermometers=A1+A2+A3"));
        QJsonObject link = [&] {
            const Translation catalan("ca");
            return fPuzzlesOf(sheet);
        }();
        QVERIFY(link["ruleset"].toString().contains("fila"));
        QCOMPARE(sheetOf(QJsonDocument(link).toJson()).puzzle, sheet.puzzle);
        link["ruleset"] = "The setter has since added a rule.";
        QVERIFY(!planOf(QJsonDocument(link).toJson()).annex.text.empty());
    }

    void otherProgramsAreReadByTheirOwnDescriptions()
    {
        QByteArray state = qCompress(QByteArray("{'gridSize':4,'givenDigits':'1000000000000000','givenConstraints':[{'"
                                                "id':3,'type':'diagonalNegative'}]}")
                                         .replace('\'', '"'))
                               .mid(4) +
                           '\0';
        QByteArray coach = "SCv7_32_";
        for (int bit = 0; bit + 8 < state.size() * 8; bit += 5)
            coach += QByteArray::number(
                ((static_cast<uchar>(state[bit / 8]) << 8 | static_cast<uchar>(state[bit / 8 + 1])) >> (11 - bit % 8)) &
                    31,
                32);
        QCOMPARE(outcomeOf(coach), "1............... rules=falling-diagonal");

        const QByteArray scf = "https://sudokupad.app/scf" + QByteArray(lines::easy).replace('.', '0');
        for (const char* rule : {"x", "*x"})
            QCOMPARE(outcomeOf(scf + rule), QString(lines::easy) + " rules=diagonal");
        QVERIFY(outcomeOf(scf + "*w").contains("“windoku”"));

        QCOMPARE(outcomeOf("S6B010a000f" + QByteArray(64, '0')), "1" + QString(35, '.') + " A2=4 A4~1 A4~2");
        QCOMPARE(outcomeOf(QByteArray("{'kind':['http://ipuz.org/"
                                      "sudoku#1'],'puzzle':[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],'cages':[{'rect':["
                                      "1,2,2,3],'value':10}]}")
                               .replace('\'', '"')),
                 QString(blank) + " cages=10:B1+B2+C1+C2");
    }

    void aBoardThatWeCannotHoldIsRefusedAsThat()
    {
        QByteArrayList row;
        for (int column = 0; column < 25; ++column)
            row << QByteArray::number(column % 3 == 0 ? 0 : 25 - column);
        for (const QByteArray& text :
             {QByteArray(row.join(' ') + '\n').repeated(25), QByteArray(row.join(',') + '\n').repeated(25),
              QByteArray('[' + QByteArrayList(25, '[' + row.join(',') + ']').join(',') + ']'),
              QByteArray("A..Y.").repeated(125), board("'title':''", {}, 25)})
            QVERIFY2(outcomeOf(text).contains("25×25 is too large"), qPrintable(outcomeOf(text)));

        const QByteArray nine = "..1.5...9";
        const QByteArray two = QByteArray(nine + "   " + nine + '\n').repeated(6);
        const QByteArray three = QByteArray(nine + "2.." + nine + '\n').repeated(3);
        const QByteArray samurai = two + three + QByteArray("      " + nine + '\n').repeated(3) + three + two;
        for (const QByteArray& text : {samurai, QByteArray(samurai).replace(' ', "").replace('\n', "")})
            QVERIFY2(outcomeOf(text).contains("samurai") && !outcomeOf(text).contains('\n'),
                     qPrintable(outcomeOf(text)));
    }

    void aRefusalNamesTheTrueCause()
    {
        const QString solved =
            outcomeOf(lineOf(solutionOf(puzzleOf(lines::easy))).toUtf8() + "\thttps://sudokupad.app/abc");
        QVERIFY(solved.contains("short link") && !solved.contains('\n'));
        QVERIFY(outcomeOf("puzzle,solution\n5.30E+80,5.35E+80").contains("digits are lost"));
        QVERIFY(outcomeOf("https://example.org/p?sudoku/9/9/g7i142h").contains("cannot read, example.org"));
    }

    void aSheetMayHaveAnyNumberOfEmptyRowsAndColumns()
    {
        const auto sheet = [](int before, int after, char separator) {
            QByteArray text = QByteArray(QByteArray(before + after + 8, separator) + '\n').repeated(before);
            for (int row = 0; row < 9; ++row)
                text += QByteArray(before, separator) +
                        QString(lines::medium)
                            .mid(row * 9, 9)
                            .split(QString(), Qt::SkipEmptyParts)
                            .replaceInStrings(".", "")
                            .join(separator)
                            .toUtf8() +
                        QByteArray(after, separator) + '\n';
            return text;
        };
        QCOMPARE(outcomeOf(sheet(cases(1500), 0, ',')), lines::medium);
        QCOMPARE(outcomeOf(sheet(0, 72, ',')), lines::medium);
        QCOMPARE(outcomeOf(sheet(0, 0, '\t') + QByteArray("\t\t\t\t\t\t\t\t\n").repeated(cases(65'000))),
                 lines::medium);
    }
};

PASAPAS_TEST(DefinitionsTest)

} // namespace pasapas::test

#include "definitions_test.moc"
