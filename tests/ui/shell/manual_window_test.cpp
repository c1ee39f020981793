#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/paint/theme.h"
#include "ui/shell/manual_window.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace pasapas::test {

class ManualWindowTest : public QObject {
    Q_OBJECT

    struct Opened {
        ManualWindow* window = nullptr;
        QLineEdit* field = window->findChild<QLineEdit*>();
        QTreeWidget* contents = window->findChild<QTreeWidget*>();
        QTextBrowser* text = window->findChild<QTextBrowser*>();

        QString chapter() const { return text->document()->firstBlock().text(); }
        QString count() const { return window->findChild<QLabel*>("manualCount")->text(); }
        QString atCaret() const { return text->textCursor().block().text(); }
        bool caretShows() const { return text->viewport()->rect().contains(text->cursorRect()); }
    };

    static Opened pressF1(const Driver& driver)
    {
        driver.window().activateWindow();
        if (!becomesActive(&driver.window()))
            qFatal("The window has no keyboard");
        driver.key(Qt::Key_F1);
        auto* window = driver.window().findChild<ManualWindow*>();
        if (window == nullptr || !becomesActive(window))
            qFatal("No manual is showing");
        return {window};
    }

private slots:
    void itOpensAtTheChapterForThePage()
    {
        const Driver driver;
        driver.settle();
        for (const auto& [page, chapter] : {std::pair("playPage", "Playing"),
                                            {"watchPage", "Watching the solver"},
                                            {"learnPage", "Learning"},
                                            {"createPage", "Your own puzzles"},
                                            {"myGames", "Playing"}}) {
            driver.choose(page);
            const Opened manual = pressF1(driver);
            QCOMPARE(manual.chapter(), chapter);
            QCOMPARE(manual.contents->currentItem()->text(0), chapter);
            QVERIFY(!manual.window->isModal());
        }
        QCOMPARE(driver.window().findChildren<ManualWindow*>().size(), 1);
    }

    void aSecondF1KeepsThePlace()
    {
        const Driver driver;
        const Opened manual = pressF1(driver);
        QTest::keyClick(manual.field, Qt::Key_Tab);
        QVERIFY(manual.contents->hasFocus());
        QTest::keyClick(manual.contents, Qt::Key_End);
        QCOMPARE(pressF1(driver).atCaret(), "A class set");
        QVERIFY(manual.caretShows());
        QTest::keyClick(manual.field, Qt::Key_Escape);
        QVERIFY(!manual.window->isVisible());
        QCOMPARE(pressF1(driver).atCaret(), "Playing");
    }

    void aSearchListsItsSectionsAndShowsEachMatch()
    {
        const Driver driver;
        driver.choose("language-es");
        const Opened manual = pressF1(driver);
        QTest::keyClicks(manual.field, "logaritmica");
        QCOMPARE(manual.count(), "1 de 1");
        QStringList listed;
        for (QTreeWidgetItemIterator row(manual.contents, QTreeWidgetItemIterator::NotHidden); *row != nullptr; ++row)
            listed << (*row)->text(0);
        QCOMPARE(listed, (QStringList{"Observar el resolutor", "Comparar métodos (1)"}));
        QCOMPARE(manual.text->extraSelections().value(0).cursor.selectedText(), "logarítmica");
        QVERIFY(manual.caretShows());

        manual.field->setText("proyector");
        QCOMPARE(manual.atCaret(), "Con un proyector");
        QTest::keyClick(manual.field, Qt::Key_Return);
        QCOMPARE(manual.chapter(), "Observar el resolutor");
        QVERIFY(manual.atCaret().contains("proyector") && manual.caretShows());
        QTest::keyClick(manual.field, Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(manual.atCaret(), "Con un proyector");

        QTest::keyClicks(manual.field, "zz");
        QVERIFY(manual.text->extraSelections().isEmpty() && !manual.count().isEmpty());
    }

    void aLinkIsFollowedByKeyboard()
    {
        const Driver driver;
        driver.choose("learnPage");
        const Opened manual = pressF1(driver);
        manual.text->setFocus();
        QTest::keyClick(manual.text, Qt::Key_Tab);
        QTest::keyClick(manual.text, Qt::Key_Return);
        QCOMPARE(manual.chapter(), "First steps");
        QCOMPARE(manual.atCaret(), "The guided game");
        QCOMPARE(manual.contents->currentItem()->text(0), "The guided game");
    }

    void itFollowsTheLanguageAndKeepsThePlace()
    {
        const Driver driver;
        const Opened manual = pressF1(driver);
        manual.field->setText("the tree and the stack");
        driver.choose("language-ca");
        QTRY_COMPARE(manual.atCaret(), "L’arbre i la pila");
        QVERIFY(manual.caretShows());
        QCOMPARE(manual.contents->topLevelItem(0)->text(0), "Primers passos");
        QCOMPARE(manual.contents->currentItem()->text(0), "L’arbre i la pila");
    }

    void itFollowsTheThemeAndTheZoom()
    {
        const Driver driver;
        driver.choose("lightTheme");
        const Opened manual = pressF1(driver);
        manual.field->setText("keys for playing");
        const auto link = [&] { return manual.text->document()->find("a puzzle of your own").charFormat(); };
        QCOMPARE(link().foreground().color(), Theme::light().player);
        driver.choose("darkTheme");
        QTRY_COMPARE(link().foreground().color(), Theme::dark().player);

        const double before = manual.text->document()->defaultFont().pointSizeF();
        QTest::keyClick(manual.field, Qt::Key_Plus, Qt::ControlModifier);
        QTRY_VERIFY(manual.text->document()->defaultFont().pointSizeF() > before);
        QVERIFY(manual.caretShows());
    }

    void everyChapterFitsHalfALaptopScreen()
    {
        const Driver driver;
        const Opened manual = pressF1(driver);
        QVERIFY(manual.window->width() <= 683);
        for (const char* language : {"language-en", "language-ca", "language-es"}) {
            driver.choose(language);
            QCoreApplication::sendPostedEvents();
            for (int chapter = 0; chapter < manual.contents->topLevelItemCount(); ++chapter) {
                manual.contents->setCurrentItem(manual.contents->topLevelItem(chapter));
                QVERIFY2(manual.text->document()->size().width() <= manual.text->viewport()->width(),
                         qPrintable(manual.chapter()));
            }
        }
    }

    void itsControlsHaveNames()
    {
        const Driver driver;
        const Opened manual = pressF1(driver);
        for (QWidget* control : std::initializer_list<QWidget*>{manual.field, manual.contents, manual.text})
            QVERIFY(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty());
    }
};

PASAPAS_TEST(ManualWindowTest)

} // namespace pasapas::test

#include "manual_window_test.moc"
