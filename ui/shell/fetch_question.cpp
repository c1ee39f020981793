#include "ui/shell/fetch_question.h"

#include <QCheckBox>
#include <QPushButton>

namespace pasapas {

FetchQuestion::FetchQuestion(QWidget* window, Settings& settings, const QString& id) : QMessageBox(window)
{
    setObjectName(QStringLiteral("fetchQuestion"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(window->windowTitle());
    setIcon(Question);
    // The id is somebody's text, and only this label can be told that it is not markup.
    setTextFormat(Qt::PlainText);
    setText(tr("Fetch this puzzle from sudokupad.app?") + QStringLiteral("\n\n") +
            tr("The link is a short one, so its puzzle is on that site. Pas a Pas would send it the puzzle's id, “%1”, "
               "and the site would see your internet address. Nothing about you or your games is sent.")
                .arg(id));

    auto* remember = new QCheckBox(tr("&Remember my answer"));
    remember->setObjectName(QStringLiteral("rememberFetching"));
    remember->setToolTip(tr("You can change it later in the Game menu."));
    setCheckBox(remember);
    QPushButton* yes = addButton(tr("&Fetch it"), AcceptRole);
    yes->setObjectName(QStringLiteral("fetch"));
    QPushButton* no = addButton(tr("Do &not fetch it"), RejectRole);
    no->setObjectName(QStringLiteral("doNotFetch"));
    setDefaultButton(yes);
    setEscapeButton(no);

    connect(this, &QMessageBox::buttonClicked, this, [this, &settings, remember, yes](const QAbstractButton* button) {
        if (remember->isChecked())
            settings.setFetching(button == yes ? Settings::Fetching::Always : Settings::Fetching::Never);
        if (button == yes)
            emit agreed();
    });
}

} // namespace pasapas
