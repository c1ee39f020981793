#include "ui/common/actions.h"

#include "ui/common/panel.h"

#include <QActionGroup>
#include <QEvent>
#include <QMenu>

namespace pasapas {

ActionTable::ActionTable(QWidget* owner, Settings& settings) : QObject(owner), owner_(owner), settings_(settings)
{
    owner->installEventFilter(this);
    connect(&settings, &Settings::changed, this, &ActionTable::refresh);
}

QAction* ActionTable::add(HelpTopic topic, ActionRow row)
{
    if (row.setting && row.name.isEmpty())
        row.name = QLatin1String(row.setting->key);
    Q_ASSERT(row.name.isEmpty() || find(row.name) == nullptr);
    Entry& entry = entries_.emplace_back(Entry{std::move(row), topic, nullptr});
    if (entry.row.name.isEmpty())
        return nullptr;
    QAction* action = entry.action = newAction(this, qPrintable(entry.row.name), entry.row.keys);
    action->setAutoRepeat(entry.row.repeats);
    action->setCheckable(entry.row.setting || entry.row.checked);
    // The group only makes the mark round: the rows say which is chosen.
    if (entry.row.choice)
        (new QActionGroup(this))->addAction(action);
    if (!entry.row.keys.isEmpty())
        owner_->addAction(action);
    connect(action, &QAction::triggered, this, [this, &entry] { run(entry.row); });
    worded_ = false;
    return action;
}

void ActionTable::addAll(HelpTopic topic, std::initializer_list<ActionRow> rows)
{
    for (const ActionRow& row : rows)
        add(topic, row);
}

QAction* ActionTable::find(QAnyStringView name) const
{
    const auto found = std::ranges::find_if(entries_, [name](const Entry& entry) { return name == entry.row.name; });
    return found != entries_.end() ? found->action : nullptr;
}

QAction* ActionTable::operator[](QAnyStringView name) const
{
    QAction* action = find(name);
    if (action == nullptr)
        qFatal("No action is named %s", qPrintable(name.toString()));
    return action;
}

ActionTable::Entries ActionTable::where(const std::function<bool(const Entry&)>& wanted) const
{
    Entries found;
    for (const Entry& entry : entries_)
        if (wanted(entry))
            found.push_back(&entry);
    return found;
}

void ActionTable::run(const ActionRow& row)
{
    if (row.setting)
        settings_.set(*row.setting, !settings_.isOn(*row.setting));
    if (row.run)
        row.run();
    refresh();
}

void ActionTable::refresh()
{
    const bool worded = std::exchange(worded_, true);
    for (const auto& [row, topic, action] : entries_) {
        if (action == nullptr)
            continue;
        if (const QString text = row.text ? row.text() : QString(); !worded || text != action->text()) {
            describe(action, text, row.help ? row.help() : QString());
            if (row.icon)
                action->setIcon(row.icon());
        }
        action->setEnabled((active_ || (row.setting && row.keys.isEmpty())) && (!row.enabled || row.enabled()));
        if (action->isCheckable())
            action->setChecked(row.checked ? row.checked() : settings_.isOn(*row.setting));
    }
}

void ActionTable::setActive(bool active)
{
    active_ = active;
    refresh();
}

bool ActionTable::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        worded_ = false;
        refresh();
    }
    return false;
}

void fillMenu(QMenu& menu, const ActionTable::Entries& entries)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QHash<QString, QMenu*> submenus;
    std::optional<MenuSection> section;
    for (const ActionTable::Entry* entry : entries) {
        const ActionRow& row = entry->row;
        if (section && section != row.section)
            menu.addSeparator();
        section = row.section;
        QMenu* holder = &menu;
        if (row.submenu) {
            QMenu*& submenu = submenus[row.submenu()];
            if (submenu == nullptr)
                submenu = menu.addMenu(row.submenu());
            holder = submenu;
        }
        if (row.apart)
            holder->addSeparator();
        holder->addAction(entry->action);
    }
}

QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, std::optional<QKeyCombination> usual)
{
    const QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    return !usual || keys.contains(*usual) ? keys : QList<QKeySequence>{*usual} + keys;
}

} // namespace pasapas
