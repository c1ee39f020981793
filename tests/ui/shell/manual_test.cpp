#include "core/explain/algorithm.h"
#include "core/explain/language.h"
#include "core/logic/recording.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/shell/manual.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>
#include <QXmlStreamReader>

namespace pasapas::test {

/// The rules of docs/manual/README.md.
class ManualTest : public QObject {
    Q_OBJECT

    static QStringList captures(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1).simplified();
        return found;
    }

    /// A line for each paragraph, heading, item and cell.
    static QStringList shapeOf(const QString& markdown)
    {
        QTextDocument document;
        document.setMarkdown(markdown);
        QStringList shape;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const QTextTable* table = QTextCursor(block).currentTable();
            shape << (table != nullptr              ? QString("cell of %1x%2").arg(table->rows()).arg(table->columns())
                      : block.textList() != nullptr ? QString("item")
                                                    : QString("level %1").arg(block.blockFormat().headingLevel()));
        }
        return shape;
    }

    /// Where each leads, or the link itself if it is dead.
    static QStringList targetsOf(const Manual& manual, int chapter)
    {
        QStringList targets;
        for (const QString& link : captures("\\]\\(([^)]*)\\)", manual.chapters().at(chapter).markdown)) {
            const auto place = manual.resolve(QUrl(link), chapter);
            targets << (place ? QString("%1.%2").arg(place->chapter).arg(place->section) : "dead: " + link);
        }
        return targets;
    }

    static QStringList labelsIn(const QString& markdown)
    {
        return captures("\\*\\*([^*]+)\\*\\*", markdown).join(" → ").split(" → ", Qt::SkipEmptyParts);
    }

    /// Each string of the window with its translations, less what a sentence would not quote. The lint keeps the
    /// catalogues in step with the code.
    static QMultiHash<QString, QString> labelsOfWindow(const QString& language)
    {
        static const QRegularExpression trimmings("&|^✓ |[…:]$");
        QXmlStreamReader xml(readFile(PASAPAS_SOURCE_DIR "/translations/pasapas_" + language + ".ts"));
        QMultiHash<QString, QString> labels;
        QString context;
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"source")
                source = xml.readElementText().remove(trimmings);
            else if (xml.name() == u"translation" && context != "Cli")
                labels.insert(source, xml.readElementText(QXmlStreamReader::SkipChildElements).remove(trimmings));
        }
        return labels;
    }

    static void addLanguages(bool withEnglish)
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages)
            if (withEnglish || language.code != QLatin1String("en"))
                QTest::newRow(language.code) << language.code;
    }

private slots:
    void everyFileIsAChapter_data() { addLanguages(true); }
    void everyFileIsAChapter()
    {
        QFETCH(const QString, language);
        QStringList listed(Manual::files.begin(), Manual::files.end());
        listed.sort();
        QCOMPARE(QDir(PASAPAS_SOURCE_DIR "/docs/manual/" + language).entryList(QDir::Files), listed);
        QCOMPARE(QDir(":/manual/" + language).entryList(QDir::Files), listed);
    }

    void everyLinkLeadsSomewhere_data() { addLanguages(true); }
    void everyLinkLeadsSomewhere()
    {
        QFETCH(const QString, language);
        const Manual manual(language);
        for (int chapter = 0; chapter < std::ssize(Manual::files); ++chapter) {
            const QStringList targets = targetsOf(manual, chapter);
            QVERIFY(!targets.isEmpty());
            QCOMPARE(targets.filter("dead").join(", "), "");
        }
        for (const char* link : {"../../files.md", "playing.md#nothing", "other:playing.md"})
            QVERIFY2(!manual.resolve(QUrl(link)), link);
    }

    void aTranslationHasTheShapeOfTheEnglish_data() { addLanguages(false); }
    void aTranslationHasTheShapeOfTheEnglish()
    {
        QFETCH(const QString, language);
        const Manual english("en");
        const Manual manual(language);
        for (int chapter = 0; chapter < std::ssize(Manual::files); ++chapter) {
            QCOMPARE(shapeOf(manual.chapters()[chapter].markdown), shapeOf(english.chapters()[chapter].markdown));
            QCOMPARE(targetsOf(manual, chapter), targetsOf(english, chapter));
            QVERIFY2(!manual.chapters()[chapter].searchable.contains('*'), Manual::files.at(chapter));
        }
    }

    void whatIsInBoldIsALabelOfTheWindow_data() { addLanguages(false); }
    void whatIsInBoldIsALabelOfTheWindow()
    {
        QFETCH(const QString, language);
        const QMultiHash<QString, QString> window = labelsOfWindow(language);
        const Manual english("en");
        const Manual manual(language);
        QStringList stale;
        for (int chapter = 0; chapter < std::ssize(Manual::files); ++chapter) {
            const QStringList sources = labelsIn(english.chapters()[chapter].markdown);
            const QStringList labels = labelsIn(manual.chapters()[chapter].markdown);
            QCOMPARE(labels.size(), sources.size());
            for (int index = 0; index < labels.size(); ++index)
                if (!window.contains(sources[index], labels[index]))
                    stale << sources[index] + " = " + labels[index];
        }
        QVERIFY2(stale.isEmpty(), qPrintable(stale.join("; ")));
    }

    void thePseudocodeIsTheWindows_data() { addLanguages(true); }
    void thePseudocodeIsTheWindows()
    {
        QFETCH(const QString, language);
        const Translation translation(language);
        QString code;
        for (const Algorithm::Line& line : Algorithm::lines(Method()))
            code += QString(2 * line.indent, ' ') + line.words + '\n';
        const Manual manual(language);
        const int chapter = manual.resolve(QUrl("methods.md")).value().chapter;
        QVERIFY2(QString(manual.chapters().at(chapter).markdown).remove('\r').contains(code), qPrintable(code));
    }

    void aSearchIgnoresCaseAndAccents_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::newRow("en") << "en"
                            << " DEAD  énd"
                            << "dead end";
        QTest::newRow("a board") << "en"
                                 << "6x6"
                                 << "6×6";
        QTest::newRow("ca") << "ca"
                            << "INTERSECCIO"
                            << "intersecció";
        QTest::newRow("an apostrophe") << "ca"
                                       << "l'emplenament basic"
                                       << "l’emplenament bàsic";
        QTest::newRow("es") << "es"
                            << "Arbol de busqueda"
                            << "árbol de búsqueda";
        QTest::newRow("a combining accent") << "es"
                                            << "cuadri\u0301cula"
                                            << "cuadrícula";
    }

    void aSearchIgnoresCaseAndAccents()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, typed);
        QFETCH(const QString, written);
        const Manual manual(language);
        const std::vector<Manual::Match> matches = manual.find(typed);
        QVERIFY(!matches.empty() && matches.front().place.chapter < matches.back().place.chapter);
        for (const Manual::Match& match : matches) {
            QTextDocument document;
            document.setMarkdown(manual.chapters().at(match.place.chapter).markdown);
            QCOMPARE(document.toPlainText().mid(match.position, match.length).toLower(), written);
        }
        QVERIFY(manual.find("  ").empty());
    }
};

PASAPAS_TEST(ManualTest)

} // namespace pasapas::test

#include "manual_test.moc"
