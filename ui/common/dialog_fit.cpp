#include "ui/common/dialog_fit.h"

#include <QBoxLayout>
#include <QDialog>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace pasapas {

void fitToScreen(QDialog* dialog)
{
    constexpr QMargins frame(8, 40, 8, 8);
    const QRect room = dialog->screen()->availableGeometry().marginsRemoved(frame);
    const QSize least = dialog->minimumSize();
    // Qt's own dialogs go on changing their layouts.
    if (least.boundedTo(room.size()) == least || dialog->layout() == nullptr || dialog->inherits("QMessageBox") ||
        dialog->inherits("QFileDialog"))
        return;

    QWidget* focus = dialog->focusWidget();
    auto* content = new QWidget(dialog);
    content->setObjectName(QStringLiteral("page"));
    content->setLayout(dialog->layout());
    auto* scroll = new QScrollArea(dialog);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(scroll);
    scroll->show();
    if (focus != nullptr)
        focus->setFocus();

    const int bar = scroll->verticalScrollBar()->sizeHint().width();
    QRect place(QPoint(), (dialog->size() + QSize(bar, bar)).boundedTo(room.size()));
    place.moveCenter(room.center());
    dialog->setMinimumSize(0, 0);
    dialog->setGeometry(place);
}

} // namespace pasapas
