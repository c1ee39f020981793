#include "core/board/sketch.h"
#include "core/explain/language.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/job.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/common/panel.h"
#include "ui/create/draft_store.h"
#include "ui/print/printout.h"
#include "ui/shell/status_label.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include <sstream>

namespace pasapas::test {

class ResponsiveTest : public QObject {
    Q_OBJECT

    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }

    static QByteArray fPuzzles(const QByteArray& keys, int size = 4)
    {
        const QByteArray row = '[' + QByteArrayList(size, "{}").join(',') + ']';
        return quoted("{'size':" + QByteArray::number(size) + ",'grid':[" + QByteArrayList(size, row).join(',') + "]," +
                      keys + '}');
    }

    static Sheet sheetOf(const QByteArray& bytes) { return std::get<Sheet>(PuzzleReader::readAll(bytes).at(0)); }

    /// Text that never ends, and stops its own reading after a while.
    class Endless : public std::streambuf {
    public:
        Endless(QByteArray first, QByteArray unit) : text_(std::move(first)), unit_(std::move(unit)) {}
        std::stop_source stop;
        int servedAfterStop = 0;

    protected:
        int_type underflow() override
        {
            if (served_++ > 0)
                text_ = unit_;
            servedAfterStop += stop.stop_requested() ? 1 : 0;
            if (served_ == 300)
                stop.request_stop();
            setg(text_.data(), text_.data(), text_.data() + text_.size());
            return servedAfterStop > 100 ? traits_type::eof() : traits_type::to_int_type(text_[0]);
        }

    private:
        QByteArray text_;
        QByteArray unit_;
        int served_ = 0;
    };

private slots:
    void aDraftWithLargeDrawingsIsKeptInBoundedSpace()
    {
        const QByteArray circles =
            QByteArrayList(4000, "{'cells':['R1C1'],'width':0.5,'height':0.5,'baseC':'#FFFFFF'}").join(',');
        Draft draft(sheetOf(fPuzzles("'circle':[" + circles + ']', 9)));
        const QTemporaryDir home;
        const QString path = home.filePath("draft.json");
        DraftStore store(path);
        QVERIFY(!store.open({}));
        for (int edit = 0; edit < 70; ++edit) {
            draft.setGivens({Cell(edit)}, Digit(edit % 9 + 1));
            store.edit(draft);
        }
        QVERIFY(!store.save());
        QVERIFY(QFileInfo(path).size() < 2 * circles.size());
        DraftStore again(path);
        QVERIFY(!again.open({}) && again.draft() == draft && again.canUndo());

        // As the second release wrote it, past the limit to which it could read.
        const QJsonObject step{
            {"puzzle", QString::fromStdString(draft.line())},
            {"annex", QString::fromUtf8('{' + QByteArray("'circle':[" + circles + "]}").replace('\'', '"'))}};
        QJsonArray steps;
        while (steps.size() * circles.size() < 17 << 20)
            steps.append(step);
        writeFile(path, QJsonDocument({{"format", "pasapas-draft"}, {"version", 1}, {"steps", steps}, {"cursor", 0}})
                            .toJson(QJsonDocument::Compact));
        QVERIFY(!again.open({}) && again.draft() == draft);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"draft.json"});
    }

    void aDraftOfVersionTwoOpensWhole()
    {
        const QTemporaryDir home;
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/draft-2.json");
        writeFile(home.filePath("draft.json"), sample);
        DraftStore store(home.filePath("draft.json"));
        QVERIFY(!store.open({}) && store.draft().plan().annex.text == "Mind the gap." && !store.save());
        DraftStore again(home.filePath("draft.json"));
        QVERIFY(!again.open({}) && again.draft() == store.draft());
        const QJsonDocument saved = QJsonDocument::fromJson(readFile(home.filePath("draft.json")));
        QVERIFY(saved["version"] == 3 && saved["steps"] == QJsonDocument::fromJson(sample)["steps"]);
    }

    void aStopEndsAnyReading_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("unit");
        QTest::newRow("a sheet") << QByteArray(",\n") << QByteArray(",,,,,,,,,,,,\n");
        QTest::newRow("JSON") << quoted("{'a': [\n") << QByteArray("1,\n");
        QTest::newRow("XML") << QByteArray("<opensudoku>\n") << QByteArray("<a/>\n");
        QTest::newRow("a saved game") << QByteArray("SAVEFILE:\n") << QByteArray("MOVE\n");
        QTest::newRow("one line") << QByteArray("some") << QByteArray("words");
    }

    void aStopEndsAnyReading()
    {
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, unit);
        Endless endless(first, unit);
        std::istream input(&endless);
        PuzzleReader reader(input, nullptr, endless.stop.get_token());
        while (reader.next())
            ;
        QVERIFY(endless.stop.stop_requested() && endless.servedAfterStop < 10);
    }

    void quittingStopsAReading()
    {
        const Driver driver;
        driver.settle();
        driver.paste(QString(lines::easy).append('\n').repeated(2000));
        QCOMPARE(Job::runningCount(), 1);
        QVERIFY(driver.window().close());
        QCOMPARE(Job::runningCount(), 0);
    }

    void leavingPlayStopsAHint()
    {
        const Driver driver;
        driver.paste(littleKillers());
        driver.settle();
        driver.key(Qt::Key_H);
        driver.click("learnPage");
        QCOMPARE(Job::runningCount(), 0);
    }

    void totalsInOnePlaceStandApart()
    {
        std::vector<Decoration> labels = Sketch::of(sheetOf(littleKillers().toUtf8()).puzzle.rules->plan());
        std::erase_if(labels, [](const Decoration& mark) { return mark.shape != Decoration::Shape::Label; });
        QCOMPARE(labels.size(), 16U);
        // Two figures are a little wider than they are tall.
        for (const Decoration& one : labels)
            for (const Decoration& other : labels)
                QVERIFY(&one == &other ||
                        std::abs(one.points[0].x - other.points[0].x) > 0.65 * (one.height + other.height));
    }

    void anOldVerdictGoesAtOnce()
    {
        const Driver driver;
        driver.click("createPage");
        driver.paste(lines::easy);
        driver.settle();
        QCOMPARE(driver.shown("createCard")->accessibleName(), "One solution");
        driver.paste(littleKillers());
        QCOMPARE(driver.shown("createCard")->accessibleName(), "Checking the givens…");
    }

    void noQuestionIsClipped()
    {
        const Driver driver;
        for (const char* language : {"ca", "es", "en"}) {
            const Translation translation(language);
            const QString loss =
                MainWindow::tr("The game could not be saved. If you quit now, your latest moves will be lost.");
            for (const QString& question : {loss, QStringList(4, loss + ' ' + loss).join("\n\n")}) {
                bool fits = false;
                QTimer::singleShot(0, &driver.window(), [&fits] {
                    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                    const auto* label = box->findChild<QLabel*>("qt_msgbox_label");
                    fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                             : label->sizeHint().width() <= label->width();
                    box->defaultButton()->click();
                });
                confirm(&driver.window(), question, "Yes");
                QVERIFY2(fits, language);
            }
        }
    }

    void aTitleOfAnyKindBreaksNothing()
    {
        const QByteArray puzzle =
            fPuzzles("'title':'The start " + QByteArray("and more ").repeated(20) +
                     "','author':'\\u202eabc \\u0001','text':[{'cells':['R1C3'],'value':'a\\u0001b'}]");
        Sheet sheet = sheetOf(puzzle);
        QCOMPARE(sheet.author, "abc");
        QCOMPARE(sheet.puzzle.rules->plan().annex.drawings.at(0).text, "ab");
        // A stored game may still have one.
        sheet.title = "\u05E9\u05DC\u05D5\u05DD";
        sheet.author = QChar(0x202E) + QString("abc");
        const QString caption = Printout::of({sheet}, {}).puzzles.at(0).caption;
        QVERIFY(caption.contains(QChar(0x2068) + sheet.title + QChar(0x2069)) && !caption.contains(QChar(0x202E)));

        const Driver driver;
        driver.window().resize(800, 450);
        driver.paste(puzzle);
        driver.settle();
        const auto& status = static_cast<const StatusLabel&>(driver.the<QLabel>("status"));
        QTRY_VERIFY(status.fontMetrics().horizontalAdvance(status.shownText()) <= status.width());
        QVERIFY(status.shownText() != status.text() &&
                (status.shownText().startsWith("The") || !status.shownText().contains("more")));
    }

    void aTitleThatIsNotUtf8IsLeftOut()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.sdk"), "#DDif\xED"
                                            "cil\n" +
                                                QByteArray(lines::medium));
        const Driver driver;
        driver.window().open(folder.filePath("a.sdk"));
        QTRY_VERIFY(driver.text("notice").contains("not in UTF-8"));
        QVERIFY(driver.game().record().title.isEmpty() && driver.game().puzzle() == puzzleOf(lines::medium));
    }

    void theSettersWordsComeBeforeOurs()
    {
        const Driver driver;
        driver.paste(fPuzzles("'ruleset':'Cages show products.','killercage':[{'cells':['R2C1','R2C2'],'value':'6'}]"));
        driver.settle();
        QVERIFY(driver.text("guess").contains("only a guess"));
        QTRY_VERIFY(driver.shown("setterText")->y() < driver.shown("guess")->y() &&
                    driver.shown("guess")->y() < driver.shown("rule")->y());
    }

    void aPuzzleThatWasBegunIsResumed()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.click(driver.game().playable().first());
        driver.type(Digit(4));
        driver.paste(lines::medium);
        const auto games = GameStore::list(driver.gamesFolder()).size();
        driver.paste(lines::easy);
        QVERIFY(driver.game().cursor() == 1 && driver.text("notice").contains("where you left it"));
        QCOMPARE(GameStore::list(driver.gamesFolder()).size(), games);
    }
};

PASAPAS_TEST(ResponsiveTest)

} // namespace pasapas::test

#include "responsive_test.moc"
