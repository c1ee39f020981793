#include "ui/shell/help.h"

#include "ui/common/panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScreen>
#include <QScrollArea>

namespace pasapas {
namespace {

void showSheet(QWidget* window, const QString& title, QLayout* content)
{
    auto* sheet = new QDialog(window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, sheet, &QDialog::close);
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(14);
    auto* page = new QWidget;
    page->setObjectName(QStringLiteral("page"));
    page->setLayout(content);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setAccessibleName(title);
    layout->addWidget(scroll);
    layout->addWidget(buttons);
    const int width = std::max(page->minimumSizeHint().width(), sheet->fontMetrics().height() * 30);
    const int height = page->hasHeightForWidth() ? page->heightForWidth(width) : page->sizeHint().height();
    sheet->resize(QSize(width + 60, height + buttons->sizeHint().height() + 50)
                      .boundedTo(window->screen()->availableSize() * 0.9));
    sheet->show();
}

void addHeading(QFormLayout& table, const QString& title)
{
    QLabel* heading = newTitle("heading");
    heading->setText(title);
    heading->setContentsMargins(0, table.rowCount() > 0 ? heading->fontMetrics().height() / 2 : 0, 0, 0);
    table.addRow(heading);
}

/// A line for each row of the topic that has a key and words for it. What several pages share is listed once.
void addKeys(QFormLayout& table, const ActionTable::Entries& actions, HelpTopic topic)
{
    QSet<std::pair<QString, QString>> listed;
    for (const ActionTable::Entry* entry : actions) {
        const ActionRow& row = entry->row;
        if (entry->topic != topic)
            continue;
        const QString keys = row.keysText ? row.keysText() : row.keys.value(0).toString(QKeySequence::NativeText);
        const QString meaning = row.help ? row.help() : row.text ? row.text().remove(u'&').remove(u'…') : QString();
        if (keys.isEmpty() || meaning.isEmpty() || listed.contains({keys, meaning}))
            continue;
        listed.insert({keys, meaning});
        QLabel* left = newMutedLabel("keys", false);
        QLabel* right = newLabel("meaning", false);
        left->setText(keys);
        right->setText(meaning);
        table.addRow(left, right);
    }
}

} // namespace

QString Help::titleOf(HelpTopic topic)
{
    switch (topic) {
    case HelpTopic::Playing: return tr("Playing");
    case HelpTopic::Stuck: return tr("When you are stuck");
    case HelpTopic::Watching: return tr("Watching");
    case HelpTopic::Learning: return tr("Learning");
    case HelpTopic::Creating: return tr("Your own puzzles");
    case HelpTopic::Window: return tr("The window");
    }
    return {};
}

void Help::showKeys(QWidget* window, const ActionTable::Entries& actions)
{
    using enum HelpTopic;
    auto* table = new QFormLayout;
    table->setHorizontalSpacing(window->fontMetrics().height());
    for (const HelpTopic topic : {Playing, Stuck, Watching, Learning, Creating, Window}) {
        addHeading(*table, titleOf(topic));
        addKeys(*table, actions, topic);
    }
    showSheet(window, tr("Keys"), table);
}

void Help::showAbout(QWidget* window)
{
    QLabel* name = newTitle("name");
    name->setText(QStringLiteral("Pas a Pas ") + QCoreApplication::applicationVersion());
    QLabel* words = newLabel("about");
    words->setText(
        tr("A sudoku game that teaches. Play, ask for a hint when you are stuck, and watch the solver work one "
           "deduction at a time."));
    auto* layout = new QVBoxLayout;
    layout->addWidget(name);
    layout->addWidget(words);
    showSheet(window, tr("About Pas a Pas"), layout);
}

} // namespace pasapas
