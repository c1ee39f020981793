#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace pasapas::test {

class MoreMenuTest : public QObject {
    Q_OBJECT

private slots:
    void itReadsFromLeftToRight()
    {
        const Driver driver;
        auto& more = driver.the<QToolButton>("moreHelp");
        std::optional<Qt::LayoutDirection> direction;
        QStringList entries;
        QTimer::singleShot(0, &more, [&] {
            direction = more.menu()->layoutDirection();
            for (const QAction* entry : more.menu()->actions())
                entries << entry->objectName();
            more.menu()->close();
        });
        more.showMenu();
        QVERIFY(direction == Qt::LeftToRight);
        QVERIFY(entries.contains("checkAll") && entries.contains("bookmark"));
    }
};

PASAPAS_TEST(MoreMenuTest)

} // namespace pasapas::test

#include "more_menu_test.moc"
