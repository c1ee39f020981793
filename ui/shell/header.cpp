#include "ui/shell/header.h"

#include "ui/common/scale.h"
#include "ui/common/zoom.h"
#include "ui/play/play_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/pages.h"
#include "ui/shell/status_label.h"

#include <QEvent>

namespace pasapas {

Header::Header(const ActionTable& actions, const Pages& pages)
    : pages_(pages),
      menus_(new Menus(actions, pages)),
      status_(new StatusLabel),
      pause_(newButton(pages.play().action("pause"), Look::Flat)),
      ways_{newButton(actions["collection"]), newButton(actions["myGames"]), newButton(actions["newGame"])}
{
    setObjectName(QStringLiteral("header"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 8, 0);
    row->setSpacing(4);
    row->addWidget(menus_, 0, Qt::AlignVCenter);
    row->addSpacing(6);
    for (const char* page : {"playPage", "watchPage", "learnPage", "createPage"})
        row->addWidget(pageButtons_.emplace_back(newButton(actions[page])));
    // The status comes and goes, and must move nothing.
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(status_, 1);
    row->addWidget(pause_);
    row->addSpacing(4);
    for (QToolButton* way : ways_) {
        row->addWidget(way);
        connect(way->defaultAction(), &QAction::visibleChanged, this, &Header::fit);
    }
    connect(&pages, &Pages::changed, this, &Header::showStatus);
    showStatus();
}

QSize Header::sizeHint() const
{
    constexpr int usual = 40;
    return {0, std::max(qRound(usual * Zoom::naturalScale(*window()) * desktopTextRatio()),
                        ways_.back()->sizeHint().height() + 4)};
}

void Header::showStatus()
{
    const Page& page = pages_.current();
    status_->setText(page.status());
    pause_->setVisible(page.actionTable().find("pause") != nullptr);
}

void Header::fit()
{
    const int line = fontMetrics().height();
    const auto widthOf = [](const QToolButton* button) { return button->sizeHint().width() + scaled(4); };
    int spare = width() - scaled(24) - widthOf(pause_) - menus_->foldedWidth() - 10 * line;
    for (const QToolButton* button : pageButtons_)
        spare -= widthOf(button);
    const auto takes = [&spare](int width) { return width <= spare && (spare -= width) >= 0; };

    const auto offer = [&](QToolButton* way) {
        way->setVisible(way->defaultAction()->isVisible() && takes(widthOf(way)));
    };
    offer(ways_.back());
    menus_->setFolded(!takes(menus_->wholeWidth() - menus_->foldedWidth()));
    std::for_each(ways_.rbegin() + 1, ways_.rend(), offer);

    const int tall = std::max(height() * 3 / 4, ways_.back()->sizeHint().height());
    const int roomy = std::clamp(spare / 8, 0, 2 * line);
    for (QToolButton* button : pageButtons_)
        button->setFixedSize(button->sizeHint().width() + roomy, tall);
    for (QToolButton* way : ways_)
        way->setFixedHeight(tall);
}

bool Header::event(QEvent* event)
{
    const bool handled = QFrame::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)
        updateGeometry();
    return handled;
}

} // namespace pasapas
