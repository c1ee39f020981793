#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/published.h"
#include "core/formats/sudokupad/svg_path.h"
#include "core/formats/sudokupad/terse_json.h"
#include "core/game/saved_game.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/files.h"
#include "tests/support/published.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace pasapas::test {

class SudokuPadTest : public QObject {
    Q_OBJECT

    static Sheet sheetOf(const QByteArray& bytes) { return std::get<Sheet>(PuzzleReader::readAll(bytes).at(0)); }
    static Plan planOf(const QByteArray& bytes) { return sheetOf(bytes).puzzle.rules->plan(); }
    static QByteArray seed(const char* name)
    {
        return readFile(PASAPAS_SOURCE_DIR "/tests/fuzz/seeds/" + QString(name)).trimmed();
    }

    static QByteArray maker(const QByteArray& constraints, const QByteArray& more = {})
    {
        QByteArray json = "{'puzzle':{'size':4,'name':'Made'," + more + "'cells':[{'given':true,'value':1}" +
                          QByteArray(",{}").repeated(15) + "],'constraints':[{'type':0}," + constraints +
                          ",{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}]}}";
        const QString packed = lzPacked(QString::fromUtf8(json.replace('\'', '"'))).replace('/', '-');
        return "https://sudokumaker.app/?puzzle=" + QUrl::toPercentEncoding(packed);
    }

    static std::vector<Point> traced(const char* data)
    {
        Decoration path;
        traceSvgPath(data, path);
        return path.points;
    }

private slots:
    void aPuzzleIsTheSameHoweverItIsWrapped()
    {
        const Published puzzle = Published("Killer rules apply.").cage("A1 A2", "3").givens("F6");
        const QByteArray packed = lzPacked(QString::fromUtf8(puzzle.json())).toUtf8();
        for (const QByteArray& pasted : QByteArrayList{
                 puzzle.json(), QJsonDocument::fromJson(puzzle.json()).toJson(), "scl" + packed, "ctc" + packed,
                 "See https://app.crackingthecryptic.com/sudoku/scl" + QUrl::toPercentEncoding(packed) + "?a=1",
                 "https://sudokupad.app/scl" + QByteArray(packed).replace('/', '-')}) {
            QCOMPARE(sheetOf(pasted).puzzle, puzzle.sheet().puzzle);
            QCOMPARE(sheetOf(pasted).title, "Trial");
            QVERIFY(sheetOf(pasted).entries.empty());
        }
        QVERIFY(outcomeOf(puzzle.link().chopped(40)).contains("cut short"));
    }

    void theTerseFormIsReadByItsTokens()
    {
        const auto read = readTerseJson(u"{ce:[[,{v:362880},]],l:[{c:999999,th:2,'stroke-dasharray':'4,4'}],o:[{r:t,c2:"
                                        u"#F,c1:#0,te:'it\\'s {ce:[,]} \"t\"\\n'}],"
                                        u"metadata:{solution:0123456789012345678901}}");
        const QByteArray expected =
            "{'cells':[[{},{'value':362880},{}]],'lines':[{'color':'#999999','thickness':2,'stroke-dasharray':'4,4'}],"
            "'overlays':[{'rounded':true,'backgroundColor':'#FFFFFF','borderColor':'#000000','text':'it\\u0027s "
            "{ce:[,]} \\'t\\'\\n'}],"
            "'metadata':{'solution':'0123456789012345678901'}}";
        QCOMPARE(read.value(), QJsonDocument::fromJson(QByteArray(expected).replace('\'', '"')).object());
        QVERIFY(!readTerseJson(u"{ce:[[,") && !readTerseJson(u"{te:'open}") && !readTerseJson(u"{ce[]}"));

        const QByteArray bare = seed("sudokupad-terse");
        QCOMPARE(outcomeOf("name\t-\t" + bare), outcomeOf(bare));
        QCOMPARE(outcomeOf("https://sudokupad.app/ctc" + lzPacked(QString::fromUtf8(bare)).toUtf8()), outcomeOf(bare));
        QVERIFY(outcomeOf(bare.chopped(9)).contains("cut short"));
    }

    void limitsAreStated()
    {
        QVERIFY(outcomeOf("{id:'a',ce:[[,]],o:" + QByteArray(5000, '[') + QByteArray(5000, ']') + '}')
                    .contains("64 levels"));
        QVERIFY(outcomeOf(Published(QString(Annex::textLimit + 1, 'a')).link()).contains("more than"));
        const QByteArray discs = QByteArrayList(Annex::drawingLimit + 1, "{ct:[1,1],te:'a'}").join(',');
        QVERIFY(outcomeOf("{id:'a',ce:[[,,],[,,],[,,]],o:[" + discs + "]}").contains("drawings"));
        QVERIFY(outcomeOf("{id:'a',ce:[[" + QByteArray(18, ',') + "],[]]}").contains("2×19 is too large"));
    }

    void coloursAreThoseOfCss()
    {
        for (const auto& [css, argb] : {std::pair("#12345678", 0x78123456U),
                                        {"#1234", 0x44112233U},
                                        {"#abc", 0xFFAABBCCU},
                                        {"rgba(1, 2, 3, 0.2)", 0x33010203U},
                                        {"Pink", 0xFFFFC0CBU},
                                        {"none", 0U},
                                        {"#fff0", 0U}})
            QCOMPARE(cssPaint(css), Paint::own(argb));
        const auto fillOf = [](const char* css) {
            return Published().square("A1", 1, css).sheet().puzzle.rules->plan().annex.drawings.at(0).fill.argb;
        };
        QCOMPARE(fillOf("#E6261F"), 0x80E6261FU);
        QCOMPARE(fillOf("#E6261Fff"), 0xFFE6261FU);
        QCOMPARE(fillOf("#CFCFCF"), 0xFFCFCFCFU);
    }

    void drawingsAreLaidInTheirLayers()
    {
        using enum Decoration::Shape;
        Published puzzle;
        puzzle.disc("A1", 0.5, "#000000").cage("A1").line("A1 A2").square("A1", 1, "#000000");
        puzzle.add("lines", QJsonObject{{"d", "M0 0h64"}, {"color", "#fff"}, {"target", "overlay"}});
        std::vector<std::pair<Decoration::Shape, bool>> order;
        std::ranges::transform(planOf(puzzle.link()).annex.drawings, std::back_inserter(order),
                               [](const Decoration& mark) { return std::pair(mark.shape, mark.overGrid); });
        QVERIFY(order == (decltype(order){{Box, false}, {Path, false}, {Outline, false}, {Path, true}, {Oval, true}}));
    }

    void pathsAreThoseOfSvg()
    {
        QVERIFY(traced("M1,2 3 4l1-1h2V0z") == (std::vector<Point>{{1, 2}, {3, 4}, {4, 3}, {6, 3}, {6, 0}, {1, 2}}));
        QVERIFY(traced("M1 1L2 2L3 x 4 4") == (std::vector<Point>{{1, 1}, {2, 2}}));
        QVERIFY((traced("M0 0Q2 4 4 0").at(5) - Point{2, 2}).length() < 1e-9);
        // Clockwise, with y downwards, so over the top.
        QVERIFY((traced("M0 0a2 2 0 014 0").at(10) - Point{2, -2}).length() < 1e-9);
        QVERIFY((traced("M2 0A2 2 0 1 0 4 2").at(10) - Point{2 - std::sqrt(2), 2 + std::sqrt(2)}).length() < 1e-9);
    }

    void aPaddedGridIsPlayedWithoutItsMargin()
    {
        const QByteArray padded = seed("sudokupad-padded");
        const Plan plan = planOf(padded);
        QCOMPARE(plan.annex.solution, "1234341221434321");
        QVERIFY(std::ranges::any_of(plan.annex.drawings, [](const Decoration& mark) {
            return mark.text == "5" && mark.points.front() == Point{-0.5, 0.5};
        }));
        // Unless there is something to fill in there.
        const Plan whole = planOf(QByteArray(padded).replace(".....", "7...."));
        QVERIFY(whole.annex.free && whole.rows() == 5 && whole.columns() == 5 && whole.digitCount() == 9);
    }

    void aGridThatIsNoSudokuIsPlayedByItsSolution()
    {
        Game game = gameOf(sheetOf(seed("sudokupad-oblong")));
        QVERIFY(game.rules().houses().empty() && game.rules().cells().size() == 6 && !game.trustsRules());
        QCOMPARE(game.playable(), (CellSet{Cell(1), Cell(2), Cell(3), Cell(4)}));
        game.write({Cell(1), Cell(3)}, Digit(9));
        QVERIFY(game.toggleLetter({Cell(2)}, '0') && !game.solved() && game.record().mistakes == 0);
        QVERIFY(game.showCell(Cell(4)) && game.marks(Cell(4)).letters == "B" && game.solved());
    }

    void aLinkAndASavedGameGiveThePuzzleBack()
    {
        for (const char* name : {"sudokupad-terse", "sudokupad-padded", "sudokupad-oblong", "sudokumaker"}) {
            const Sheet sheet = sheetOf(seed(name));
            QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(gameOf(sheet)))).puzzle(), sheet.puzzle);
            const Sheet back = sheetOf(PuzzleLinks::write(sheet).toUtf8());
            const Annex& before = sheet.puzzle.rules->plan().annex;
            const Annex& after = back.puzzle.rules->plan().annex;
            QCOMPARE(back.puzzle.line(), sheet.puzzle.line());
            QVERIFY2(after.text == before.text && after.solution == before.solution && after.fog == before.fog, name);
            QCOMPARE(after.drawings.size(), before.drawings.size() + sheet.puzzle.rules->decorations().size());
        }
    }

    void sudokuMakerNamesItsRules()
    {
        for (const auto& [constraint, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"{'type':13},{'type':12,'disabled':true}", "rules=anti-knight"},
                 {"{'type':200,'clues':[{'edge':9,'value':1},{'edge':14,'value':2}],'negative':[1]}",
                  "rules=non-consecutive white-dots=B1+B2,2:B3+C3"},
                 {"{'type':300,'slow':true,'thermometers':[[0,1,5]]}", "slow-thermometers=A1+A2+B2"},
                 {"{'type':301,'cages':[{'cells':[0,1],'value':3},{'cells':[2,3],'value':0}]}",
                  "cages=3:A1+A2 open-cages=A3+A4"},
                 {"{'type':303,'clues':[{'corner':6,'digits':[1,2]}]}", "quadruples=1+2:A1+A2+B1+B2"},
                 {"{'type':406,'groups':[10,20],'lines':[[0,1]]}", "parity-lines=A1+A2"},
                 {"{'type':408,'bulbsWithArrows':[{'bulbCells':[2],'arrows':[[2,1,0]]}]}", "arrows=A3+A2+A1"},
                 {"{'type':500,'clues':[{'outerCell':18,'value':5,'diagonal':1}]}", "little-killers=5:B1+A2"},
                 {"{'type':501,'clues':[{'outerCell':32,'value':0}]}", "sandwiches=0:D2+C2"},
                 {"{'type':401,'lines':[[0,99]]}", "unread=whispers"},
                 {"{'type':1000,'definition':{'backend':{'code':'while(true){}'}}}", "unread=script"}})
            QCOMPARE(outcomeOf(maker(constraint)), QString("1............... ") + words);
        QVERIFY(planOf(maker("{'type':13}", "'type':'custom',")).annex.free);
    }

    void aSettersLineKeepsItsColour()
    {
        const Sheet sheet = sheetOf(maker("{'type':400,'lines':[[0,1]],'style':{'color':'#ff8800','thickness':0.2}}"));
        QCOMPARE(sheet.puzzle.rules->plan().annex.drawings.at(0).line, Paint::own(0xFFFF8800));
        QVERIFY(sheet.puzzle.rules->decorations().empty() && sheet.puzzle.line().ends_with("renbans=A1+A2"));
    }
};

PASAPAS_TEST(SudokuPadTest)

} // namespace pasapas::test

#include "sudokupad_test.moc"
