#include "tests/ui/driver.h"

#include "ui/paint/note_layout.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMessageBox>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTimer>

namespace pasapas::test {

bool becomesActive(const QWidget* window)
{
    return QTest::qWaitFor([window] { return QApplication::activeWindow() == window; });
}

void Driver::reopen()
{
    window_.reset();
    window_ =
        std::make_unique<MainWindow>(MainWindow::Places{home_.filePath("settings.ini"), gamesFolder(), progressFile()});
    window_->resize(1280, 690);
    window_->show();
    window_->activateWindow();
    if (!becomesActive(window_.get()))
        qFatal("The window did not become active");
}

QWidget* Driver::shown(const char* name) const
{
    QCoreApplication::processEvents();
    for (QWidget* widget : window_->findChildren<QWidget*>(name))
        if (widget->isVisible())
            return widget;
    return nullptr;
}

BoardWidget& Driver::board() const
{
    const auto boards = window_->findChildren<BoardWidget*>();
    return **std::ranges::find_if(boards, &QWidget::isVisible);
}

QString Driver::text(const char* name) const
{
    const auto* label = qobject_cast<QLabel*>(shown(name));
    if (label == nullptr)
        return {};
    return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                               : label->text();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // Under Wayland the keyboard comes to a new window a moment after it opens.
    const auto focusHasSettled = [] {
        const QWidget* active = QApplication::activeWindow();
        const QWidget* modal = QApplication::activeModalWidget();
        return active != nullptr && (modal == nullptr || modal == active);
    };
    if (!QTest::qWaitFor(focusHasSettled))
        qFatal("No window has the keyboard");
    QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
}

void Driver::type(Digit digit, Qt::KeyboardModifiers modifiers) const
{
    key(static_cast<Qt::Key>(Qt::Key_0 + digit.value()), modifiers);
}

void Driver::click(const char* name) const
{
    auto& button = the<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void Driver::click(Digit digit) const
{
    click(qPrintable(QString("digit%1").arg(digit.value())));
}

void Driver::click(Cell cell, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(&board(), Qt::LeftButton, modifiers, board().boardGeometry().rect(cell).center().toPoint());
}

void Driver::drag(const std::vector<Cell>& cells) const
{
    const auto centreOf = [this](Cell cell) { return board().boardGeometry().rect(cell).center().toPoint(); };
    QTest::mousePress(&board(), Qt::LeftButton, {}, centreOf(cells.front()));
    for (const Cell cell : cells)
        QTest::mouseMove(&board(), centreOf(cell));
    QTest::mouseRelease(&board(), Qt::LeftButton, {}, centreOf(cells.back()));
}

void Driver::doubleClick(Cell cell) const
{
    // Through the window, which gets the two presses that a mouse sends.
    const QPoint centre = board().boardGeometry().rect(cell).center().toPoint();
    QTest::mouseDClick(window_->windowHandle(), Qt::LeftButton, {}, board().mapTo(window_.get(), centre));
}

void Driver::rightClick(Cell cell) const
{
    QTest::mouseClick(&board(), Qt::RightButton, {}, board().boardGeometry().rect(cell).center().toPoint());
}

void Driver::clickNote(Candidate note, Qt::MouseButton button) const
{
    const BoardGeometry geometry = board().boardGeometry();
    QTest::mouseClick(&board(), button, {}, NoteLayout(geometry, board().scene()).rect(note).center().toPoint());
}

void Driver::choose(const char* action) const
{
    auto* found = window_->findChild<QAction*>(action);
    if (found == nullptr || !found->isEnabled())
        qFatal("%s cannot be chosen", action);
    found->trigger();
    QCoreApplication::processEvents();
}

void Driver::clickAndConfirm(const char* name) const
{
    auto& asking = the<QAbstractButton>(name);
    QTimer::singleShot(0, [] {
        const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        for (QAbstractButton* button : question->buttons())
            if (question->buttonRole(button) == QMessageBox::DestructiveRole)
                button->click();
    });
    asking.click();
}

void Driver::paste(const QString& text) const
{
    QApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Driver::settle() const
{
    do
        QTest::qWait(1);
    while (Job::runningCount() > 0);
}

void Driver::goTo(Cell cell) const
{
    const Rules& rules = *board().scene().rules;
    for (int presses = 0; board().cursorCell() != cell; ++presses) {
        if (presses > 2 * rules.size())
            qFatal("The arrows do not reach the cell");
        const bool inRow = board().cursorCell() && rules.rowOf(*board().cursorCell()) == rules.rowOf(cell);
        key(inRow ? Qt::Key_Right : Qt::Key_Down);
    }
}

} // namespace pasapas::test
