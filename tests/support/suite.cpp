#include "tests/support/suite.h"

#include "core/explain/language.h"
#include "core/fetch/fetcher.h"

#include <QApplication>
#include <QFileInfo>

#include <map>

namespace pasapas::test {
namespace {

std::map<QString, QObject* (*)()>& registry()
{
    static std::map<QString, QObject* (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, QObject* (*make)())
{
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), make).second;
}

} // namespace pasapas::test

int main(int argc, char* argv[])
{
    // No test depends on a display, unless one is asked for, or on the language of whoever runs it.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PASAPAS_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "");
    // Nor can one, or a program that it starts, reach SudokuPad: nothing is fetched until a StandIn takes its place.
    qputenv(pasapas::Fetcher::standInVariable, "none");
    const QApplication application(argc, argv);
    const pasapas::Translation english(QStringLiteral("en"));

    QStringList arguments = QApplication::arguments();
    const auto found = pasapas::test::registry().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (found == pasapas::test::registry().end()) {
        for (const auto& [name, make] : pasapas::test::registry())
            qWarning("Name a test, such as %s", qPrintable(name));
        return 2;
    }
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), arguments);
}
