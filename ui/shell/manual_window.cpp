#include "ui/shell/manual_window.h"

#include "core/explain/language.h"
#include "ui/common/announce.h"
#include "ui/common/icons.h"
#include "ui/common/panel.h"
#include "ui/common/scale.h"
#include "ui/common/splitter.h"
#include "ui/create/scan_page.h"
#include "ui/review/review_page.h"
#include "ui/shell/manual_text.h"
#include "ui/shell/pages.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace pasapas {
namespace {

constexpr int manualChapterRole = Qt::UserRole;
constexpr int manualSectionRole = Qt::UserRole + 1;

/// A tree wraps a long title, but gives it the height of one line.
class WrappedTitles final : public QStyledItemDelegate {
public:
    explicit WrappedTitles(QTreeWidget* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        const int indent = index.parent().isValid() ? tree_->indentation() : 0;
        row.rect = QRect(0, 0, std::max(1, tree_->columnWidth(0) - indent - scaled(8)), 1);
        return QStyledItemDelegate::sizeHint(row, index);
    }

private:
    QTreeWidget* tree_;
};

QString languageInForce()
{
    return chooseLanguage({QLocale::languageToCode(QLocale().language())});
}

QString chapterForPage(const Pages& pages)
{
    switch (pages.section()) {
    case Pages::Section::Watch: return QStringLiteral("watching.md");
    case Pages::Section::Learn: return QStringLiteral("learning.md");
    case Pages::Section::Create:
    case Pages::Section::Collection: return QStringLiteral("own-puzzles.md");
    case Pages::Section::Play:
    case Pages::Section::Games: break;
    }
    if (qobject_cast<const ReviewPage*>(pages.currentWidget()) != nullptr)
        return QStringLiteral("reasoning.md");
    const bool picture = qobject_cast<const ScanPage*>(pages.currentWidget()) != nullptr;
    return picture ? QStringLiteral("own-puzzles.md") : QStringLiteral("playing.md");
}

Manual::Place placeOfRow(const QTreeWidgetItem& row)
{
    return {row.data(0, manualChapterRole).toInt(), row.data(0, manualSectionRole).toInt()};
}

QTreeWidgetItem* newContentsRow(const Manual& manual, Manual::Place place, qsizetype matches)
{
    const QString& title = manual.section(place).title;
    auto* row = new QTreeWidgetItem({matches > 0 ? QStringLiteral("%1 (%2)").arg(title).arg(matches) : title});
    row->setData(0, manualChapterRole, place.chapter);
    row->setData(0, manualSectionRole, place.section);
    return row;
}

} // namespace

void ManualWindow::openFor(QWidget* window, const Pages& pages, const QList<QAction*>& shared)
{
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
        manual->addActions(shared);
    }
    // Coming back from the same page, the reader keeps their place.
    const Manual::Place wanted = manual->manual_.resolve(QUrl(chapterForPage(pages))).value_or(Manual::Place());
    if (std::exchange(manual->openedAt_, wanted) != wanted || !manual->isVisible())
        manual->goToOutsideSearch(wanted);
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->field_->setFocus();
}

ManualWindow::ManualWindow(QWidget* window)
    : QDialog(window),
      manual_(languageInForce()),
      field_(new QLineEdit),
      count_(newMutedLabel("manualCount", false)),
      previous_(newAction(this, "previousMatch", {Qt::SHIFT | Qt::Key_F3})),
      next_(newAction(this, "nextMatch", {Qt::Key_F3})),
      contents_(new QTreeWidget),
      text_(new ManualText)
{
    setObjectName(QStringLiteral("manual"));
    layOut();
    QAction* find = newAction(this, "findInManual", QKeySequence::keyBindings(QKeySequence::Find));
    addActions({find, previous_, next_});
    connect(find, &QAction::triggered, this, [this] {
        field_->setFocus();
        field_->selectAll();
    });
    connect(previous_, &QAction::triggered, this, [this] { stepThroughMatches(-1); });
    connect(next_, &QAction::triggered, this, [this] { stepThroughMatches(1); });
    connect(field_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(contents_, &QTreeWidget::currentItemChanged, this, &ManualWindow::choose);
    connect(contents_, &QTreeWidget::itemClicked, this, &ManualWindow::choose);
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const auto place = manual_.resolve(link, place_.chapter))
            goToOutsideSearch(*place);
    });
    putIntoWords();
    listContents();
    standAside();
}

void ManualWindow::layOut()
{
    field_->setObjectName(QStringLiteral("manualSearch"));
    field_->setClearButtonEnabled(true);
    previous_->setIcon(iconOf(Glyph::Back));
    next_->setIcon(iconOf(Glyph::Next));
    contents_->setObjectName(QStringLiteral("manualContents"));
    contents_->setProperty("outline", true);
    contents_->header()->hide();
    contents_->setRootIsDecorated(false);
    contents_->setItemsExpandable(false);
    contents_->setIndentation(scaled(12));
    contents_->setWordWrap(true);
    contents_->setItemDelegate(new WrappedTitles(contents_));
    const auto wrapAgain = [this] {
        contents_->doItemsLayout();
        contents_->scrollToItem(contents_->currentItem());
    };
    connect(contents_->header(), &QHeaderView::sectionResized, contents_, wrapAgain, Qt::QueuedConnection);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(6);
    bar->addWidget(field_, 1);
    bar->addWidget(count_);
    bar->addWidget(newIconButton(previous_, Look::Flat));
    bar->addWidget(newIconButton(next_, Look::Flat));
    const auto onCard = [](QWidget* content) {
        auto* card = new QFrame;
        QVBoxLayout* layout = makeCard(card);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addWidget(content);
        return card;
    };
    auto* panes = new Splitter("manualGrip", Qt::Horizontal, onCard(contents_), onCard(text_));
    panes->setUsualShare(0.32);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(8);
    layout->addLayout(bar);
    layout->addWidget(panes, 1);
    setTabOrder(field_, contents_);
    setTabOrder(contents_, text_);
}

/// At the right of the screen, as the board is at the left of its window.
void ManualWindow::standAside()
{
    constexpr QMargins frame(4, 32, 4, 8);
    const QRect room = parentWidget()->screen()->availableGeometry().marginsRemoved(frame);
    const QSize ample = QSize(scaled(660), scaled(800)) * desktopTextRatio();
    QRect place(QPoint(), ample.boundedTo(room.size()));
    place.moveCenter(room.center());
    place.moveRight(room.right());
    setGeometry(place);
}

void ManualWindow::putIntoWords()
{
    setWindowTitle(tr("Manual"));
    field_->setPlaceholderText(tr("Search the manual"));
    field_->setAccessibleName(field_->placeholderText());
    describe(previous_, tr("Previous match"));
    describe(next_, tr("Next match"));
    contents_->setAccessibleName(tr("Contents"));
}

void ManualWindow::listContents()
{
    const QSignalBlocker quiet(contents_);
    contents_->clear();
    const auto matchesIn = [this](Manual::Place place) {
        return std::ranges::count(matches_, place, &Manual::Match::place);
    };
    QFont bold;
    bold.setBold(true);
    for (int chapter = 0; chapter < std::ssize(manual_.chapters()); ++chapter) {
        QTreeWidgetItem* top = newContentsRow(manual_, {chapter}, matchesIn({chapter}));
        top->setFont(0, bold);
        contents_->addTopLevelItem(top);
        for (int section = 1; section < std::ssize(manual_.chapters()[chapter].sections); ++section)
            if (const qsizetype found = matchesIn({chapter, section}); found > 0 || matches_.empty())
                top->addChild(newContentsRow(manual_, {chapter, section}, found));
        top->setHidden(top->childCount() == 0 && matchesIn({chapter}) == 0);
    }
    contents_->expandAll();
}

void ManualWindow::choose(const QTreeWidgetItem* row)
{
    if (row == nullptr)
        return;
    const Manual::Place place = placeOfRow(*row);
    const auto first = std::ranges::find(matches_, place, &Manual::Match::place);
    goTo(place, first == matches_.end() ? std::nullopt : std::optional(static_cast<int>(first - matches_.begin())));
}

void ManualWindow::search()
{
    matches_ = manual_.find(field_->text());
    listContents();
    if (matches_.empty()) {
        goTo(place_);
    } else {
        // A section named for it is likelier to be what is wanted than its first mention.
        const auto titled = std::ranges::find_if(matches_, [this](const Manual::Match& match) {
            const Manual::Section& section = manual_.section(match.place);
            return match.position < section.position + section.title.size();
        });
        const int match = titled == matches_.end() ? 0 : static_cast<int>(titled - matches_.begin());
        goTo(matches_[match].place, match);
    }
    if (!count_->text().isEmpty())
        announce(count_->text());
}

void ManualWindow::stepThroughMatches(int by)
{
    const int count = static_cast<int>(matches_.size());
    if (count == 0)
        return;
    const int match = match_ ? (*match_ + by + count) % count : 0;
    goTo(matches_[match].place, match);
    announce(count_->text() + QStringLiteral(", ") + manual_.section(place_).title);
}

void ManualWindow::goToOutsideSearch(Manual::Place place)
{
    field_->clear();
    goTo(place);
}

void ManualWindow::goTo(Manual::Place place, std::optional<int> match)
{
    place_ = place;
    match_ = match;
    text_->display(manual_.chapters().at(place.chapter).markdown);
    text_->setAccessibleName(manual_.section({place.chapter}).title);
    std::vector<Manual::Match> here;
    std::ranges::copy_if(matches_, std::back_inserter(here),
                         [place](const Manual::Match& each) { return each.place.chapter == place.chapter; });
    text_->highlight(here, match ? std::optional(matches_.at(*match)) : std::nullopt);
    if (match)
        text_->scrollTo(matches_.at(*match).position, 0.3);
    else
        text_->scrollTo(manual_.section(place).position);

    const bool fruitless = matches_.empty() && !field_->text().trimmed().isEmpty();
    //: Which of the matches of a search is showing.
    const QString which = tr("%1 of %2").arg(match.value_or(0) + 1).arg(matches_.size());
    count_->setText(match ? which : fruitless ? tr("Not found") : QString());
    previous_->setEnabled(!matches_.empty());
    next_->setEnabled(!matches_.empty());
    const QSignalBlocker quiet(contents_);
    for (QTreeWidgetItemIterator row(contents_); *row != nullptr; ++row)
        if (placeOfRow(**row) == place)
            contents_->setCurrentItem(*row);
}

void ManualWindow::changeEvent(QEvent* event)
{
    QDialog::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    putIntoWords();
    if (manual_.language() == languageInForce())
        return;
    const Manual::Place reading = match_ ? place_ : manual_.placeAt(place_.chapter, text_->readingPosition());
    manual_ = Manual(languageInForce());
    // What was sought is in the other language.
    field_->clear();
    listContents();
    goTo(reading);
}

void ManualWindow::keyPressEvent(QKeyEvent* event)
{
    // These come from the search field, which has no use for them.
    QScrollBar* bar = text_->verticalScrollBar();
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: stepThroughMatches(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); break;
    case Qt::Key_Down: bar->triggerAction(QScrollBar::SliderSingleStepAdd); break;
    case Qt::Key_Up: bar->triggerAction(QScrollBar::SliderSingleStepSub); break;
    case Qt::Key_PageDown: bar->triggerAction(QScrollBar::SliderPageStepAdd); break;
    case Qt::Key_PageUp: bar->triggerAction(QScrollBar::SliderPageStepSub); break;
    default: QDialog::keyPressEvent(event);
    }
}

} // namespace pasapas
