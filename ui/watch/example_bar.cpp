#include "ui/watch/example_bar.h"

#include "ui/common/icons.h"

#include <QMenu>

namespace pasapas {

ExampleBar::ExampleBar(Watching& watching)
    : watching_(watching),
      heading_(newMutedLabel("examples")),
      own_(newButton("ownGame")),
      menu_(newButton("exampleMenu", Look::Flat))
{
    auto* menu = new QMenu(menu_);
    menu_->setMenu(menu);
    menu_->setPopupMode(QToolButton::InstantPopup);
    menu_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    menu_->setIcon(iconOf(Glyph::Down));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QToolButton* button : buttons_)
            menu->addAction(button->text(), button, &QToolButton::click);
        menu->addSeparator();
        menu->addAction(own_->text(), own_, &QToolButton::click)->setEnabled(watching_.example() != nullptr);
    });

    QHBoxLayout* row = newRow({});
    for (const ClassExample& example : ClassExample::all()) {
        QToolButton* button = buttons_.emplace_back(newButton(example.key));
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [&watching, &example] { watching.show(&example); });
    }
    row->addWidget(own_);
    row->addStretch(1);
    connect(own_, &QToolButton::clicked, this, [&watching] { watching.show(nullptr); });
    connect(&watching, &Watching::puzzleChanged, this, &ExampleBar::render);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addLayout(row);
    render();
}

void ExampleBar::render()
{
    heading_->setText(tr("Or watch a short example:"));
    for (std::size_t index = 0; const ClassExample& example : ClassExample::all()) {
        buttons_[index]->setText(example.shownName());
        buttons_[index++]->setChecked(&example == watching_.example());
    }
    menu_->setText(tr("Examples"));
    own_->setText(tr("Back to my game"));
    own_->setVisible(watching_.example() != nullptr);
}

} // namespace pasapas
