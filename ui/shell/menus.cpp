#include "ui/shell/menus.h"

#include "ui/play/play_page.h"
#include "ui/shell/pages.h"

#include <QEvent>
#include <QStyle>
#include <QToolButton>

namespace pasapas {

Menus::Menus(const ActionTable& window, const Pages& pages) : window_(window), pages_(pages)
{
    using Section = MenuSection;
    addMenuOf([] { return tr("&Game"); }, {Section::Start, Section::Game, Section::Files, Section::Quit});
    addMenuOf([] { return tr("&Edit"); },
              {Section::History, Section::Clipboard, Section::Notes, Section::Marks, Section::Reasoning});
    addMenuOf([] { return tr("&View"); }, {Section::Pages, Section::Shown, Section::Appearance});
    addMenuOf([] { return tr("&Solver"); }, {Section::Hints, Section::Steps, Section::Solver});
    addMenuOf([] { return tr("&Help"); }, {Section::Help});
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    nameButton();
}

void Menus::setFolded(bool folded)
{
    if (std::exchange(folded_, folded) != folded)
        updateGeometry();
}

int Menus::foldedWidth() const
{
    return std::min(wholeWidth(), style()->pixelMetric(QStyle::PM_ToolBarExtensionExtent, nullptr, this) + 2);
}

QSize Menus::sizeHint() const
{
    return {folded_ ? foldedWidth() : wholeWidth(), QMenuBar::sizeHint().height()};
}

void Menus::nameButton()
{
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        button->setAccessibleName(tr("Menu"));
        button->setToolTip(button->accessibleName());
    }
}

void Menus::addMenuOf(Wording title, const std::vector<MenuSection>& sections)
{
    QMenu* menu = addMenu(title());
    titles_.emplace_back(menu, std::move(title));
    const auto fill = [this, menu, sections] { fillMenu(*menu, entriesOf(sections)); };
    connect(menu, &QMenu::aboutToShow, this, fill);
    // A system's own menu bar hides a menu that is empty.
    if (isNativeMenuBar())
        fill();
}

ActionTable::Entries Menus::entriesOf(const std::vector<MenuSection>& sections) const
{
    ActionTable::Entries entries;
    for (const MenuSection section : sections) {
        const auto within = [section](const ActionTable::Entry& entry) { return entry.row.section == section; };
        const ActionTable::Entries own = pages_.current().actionTable().where(within);
        std::ranges::copy(own.empty() ? pages_.play().actionTable().where(within) : own, std::back_inserter(entries));
        std::ranges::copy(window_.where(within), std::back_inserter(entries));
    }
    return entries;
}

void Menus::changeEvent(QEvent* event)
{
    QMenuBar::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    for (const auto& [menu, title] : titles_)
        menu->setTitle(title());
    nameButton();
}

} // namespace pasapas
