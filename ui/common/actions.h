#pragma once

#include "core/explain/wording.h"
#include "ui/common/settings.h"

#include <QAction>

#include <deque>

class QMenu;

namespace pasapas {

/// The part of a menu between two lines, in the order of the menu bar.
enum class MenuSection : std::uint8_t {
    None,
    // Game
    Start,
    Game,
    Files,
    Quit,
    // Edit
    History,
    Clipboard,
    Notes,
    Marks,
    Reasoning,
    // View
    Pages,
    Shown,
    Appearance,
    // Solver
    Hints,
    Steps,
    Solver,
    // Help
    Help
};

/// A heading of the list of keys.
enum class HelpTopic : std::uint8_t { Playing, Stuck, Watching, Learning, Creating, Window };

/// All that there is to say about an action. A row with no name only tells of keys that a widget handles itself.
struct ActionRow {
    QString name{};
    Wording text{};
    Wording help{}; ///< For the tool tip and the list of keys, where the text does not say enough.
    QList<QKeySequence> keys{};
    Wording keysText{};            ///< For the list of keys, in place of the first key's name.
    std::function<QIcon()> icon{}; ///< Asked again whenever the text changes.
    MenuSection section = MenuSection::None;
    Wording submenu{};                         ///< The rows of a section that give the same title share a submenu.
    bool apart = false;                        ///< Has a line above it.
    bool inMore = false;                       ///< Is also in the page's own More menu.
    bool repeats = true;                       ///< While its key is held.
    std::optional<Settings::Switch> setting{}; ///< Shows and turns a stored switch, so it needs no `checked` or `run`.
    bool choice = false;                       ///< One of several, with a round mark.
    std::function<bool()> checked{};
    std::function<bool()> enabled{};
    std::function<void()> run{};
};

/// The actions of a page or of the window, kept as their rows say.
class ActionTable : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionRow row;
        HelpTopic topic{};
        QAction* action = nullptr; ///< Null if the row has no name.
    };
    using Entries = std::vector<const Entry*>;

    /// The keys work wherever the focus is in `owner`'s window.
    ActionTable(QWidget* owner, Settings& settings);

    /// A row is asked nothing until the next refresh, so it may refer to what is still to be made.
    QAction* add(HelpTopic topic, ActionRow row);
    void addAll(HelpTopic topic, std::initializer_list<ActionRow> rows);

    /// Null if there is none.
    QAction* find(QAnyStringView name) const;
    QAction* operator[](QAnyStringView name) const;
    Entries where(const std::function<bool(const Entry&)>& wanted) const;

    /// Asks the rows again. It happens by itself after one is run, and when the language or a setting changes.
    void refresh();
    /// While it is not, all are disabled but the stored switches that have no key.
    void setActive(bool active);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void run(const ActionRow& row);

    QWidget* owner_;
    Settings& settings_;
    std::deque<Entry> entries_; ///< Adding moves none of them.
    bool active_ = true;
    bool worded_ = false; ///< In the present language.
};

/// Replaces what a menu holds, with a line between sections.
void fillMenu(QMenu& menu, const ActionTable::Entries& entries);

/// The platform's keys, or the usual one where it has none.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, std::optional<QKeyCombination> usual = {});

} // namespace pasapas
