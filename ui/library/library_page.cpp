#include "ui/library/library_page.h"

#include "core/game/saved_game.h"
#include "core/game/sheets.h"
#include "ui/common/busy_bar.h"
#include "ui/paint/painter.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pasapas {
namespace {

class BoardListDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() * 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const Scene scene = qobject_cast<const BoardListModel*>(index.model())->sceneOf(index.row());
        const QRect row = option.rect.adjusted(6, 6, -6, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.selection);
            painter->drawRoundedRect(option.rect, 6, 6);
        }
        paintBoard(*painter,
                   {*scene.rules, QRectF(row.topLeft(), QSize(row.height(), row.height())),
                    painter->device()->devicePixelRatioF(), BoardGeometry::Labels::None},
                   scene, theme);

        const QRect words = row.adjusted(row.height() + 12, 0, 0, 0);
        const int middle = words.height() * 2 / 5;
        painter->setPen(theme.muted);
        painter->drawText(words.adjusted(0, middle + 4, 0, 0), Qt::TextWordWrap,
                          index.data(Qt::AccessibleDescriptionRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.ink);
        painter->drawText(QRect(words.topLeft(), QSize(words.width(), middle)), Qt::AlignBottom,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, words.width()));
        painter->restore();
    }
};

} // namespace

LibraryPage::LibraryPage(Session& session, Settings& settings)
    : Page(settings, "libraryBoard", false),
      session_(session),
      heading_(newTitle("shelfHeading")),
      list_(new QListView),
      choose_(newButton("choose", Look::Primary)),
      review_(newButton("reviewChosen")),
      nextRepeat_(newButton("nextRepeat")),
      remove_(newButton(actionTable().add(HelpTopic::Window, removeRow())))
{
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setObjectName(QStringLiteral("shelf"));
    list_->setItemDelegate(new BoardListDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setLayoutMode(QListView::Batched);
    list_->setBatchSize(5000);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    foot().addLayout(newRow({choose_, review_, nextRepeat_, remove_}));
    QHBoxLayout* top = newRow({heading_, newButton(actionTable().add(HelpTopic::Window, closeRow("libraryClose")))});
    top->setStretch(0, 1);
    controls().addLayout(top);
    cards().addWidget(new BusyBar(listing_, [] { return tr("Reading your games…"); }));
    cards().addWidget(list_, 1);

    connect(choose_, &QToolButton::clicked, this, &LibraryPage::choose);
    connect(review_, &QToolButton::clicked, this, &LibraryPage::review);
    connect(list_, &QListView::activated, this, &LibraryPage::choose);
    connect(&collection_, &CollectionModel::rowRated, list_->viewport(), qOverload<>(&QWidget::update));
    connect(&collection_, &CollectionModel::repeatsFound, this, [this] {
        list_->viewport()->update();
        render();
    });
    connect(nextRepeat_, &QToolButton::clicked, this,
            [this] { list_->setCurrentIndex(collection_.index(collection_.nextRepeat(row().value_or(0)))); });
    showModel(&games_);
}

ActionRow LibraryPage::removeRow()
{
    return {.name = "deleteGame",
            .text = [] { return tr("Delete"); },
            .help = [] { return tr("Delete the game chosen in My games"); },
            .keys = {Qt::Key_Delete},
            .enabled = [this] { return model_ == &games_ && row(); },
            .run = [this] { removeGame(); }};
}

QString LibraryPage::status() const
{
    return model_ == &games_ ? tr("%Ln game(s)", nullptr, games_.rowCount())
                             : tr("%Ln puzzle(s)", nullptr, collection_.rowCount());
}

Wording LibraryPage::whyNoPuzzle() const
{
    if (chosenGame())
        return {};
    return [] { return tr("First choose a puzzle in the list, one that can be read."); };
}

Game LibraryPage::shownGame() const
{
    auto chosen = chosenGame();
    return chosen ? std::move(*chosen) : Page::shownGame();
}

void LibraryPage::showGames()
{
    showModel(&games_);
}

void LibraryPage::loadCollection(const QString& name, std::vector<Reading> readings)
{
    collection_.load(name, std::move(readings));
}

void LibraryPage::showCollection()
{
    showModel(&collection_);
    if (const int count = collection_.unreadableCount(); count > 0)
        notice().tell(Notice::Tone::Problem, [count] {
            return tr("%Ln record(s) could not be read. The list says why, and each can be mended.", nullptr, count);
        });
}

void LibraryPage::showModel(BoardListModel* model)
{
    notice().hide();
    if (list_->model() != model) {
        model_ = model;
        const std::unique_ptr<QItemSelectionModel> old(list_->selectionModel());
        list_->setModel(model);
        connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &LibraryPage::render);
    }
    if (!row())
        list_->setCurrentIndex(model->index(0));
    listGames();
    render();
}

void LibraryPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    list_->setFocus();
    listGames();
}

void LibraryPage::listGames()
{
    if (!isVisible())
        return;
    listing_.start(
        [folder = session_.store().folder()](const std::stop_token& stop) { return GameStore::list(folder, stop); },
        [this](std::vector<GameStore::Listed> games) {
            const int before = row().value_or(0);
            model_->setGames(std::move(games));
            list_->setCurrentIndex(model_->index(std::min(before, model_->rowCount() - 1)));
            list_->viewport()->update();
            render();
        });
}

std::optional<int> LibraryPage::row() const
{
    return list_->currentIndex().isValid() ? std::optional(list_->currentIndex().row()) : std::nullopt;
}

std::optional<Game> LibraryPage::chosenGame() const
{
    const auto chosen = row();
    if (!chosen)
        return std::nullopt;
    if (model_ != &games_) {
        const auto* sheet = std::get_if<Sheet>(&collection_.reading(*chosen));
        return sheet != nullptr ? std::optional(gameOf(*sheet)) : std::nullopt;
    }
    const auto read = SavedGame::readFile(games_.game(*chosen).path);
    return std::holds_alternative<Game>(read) ? std::optional(std::get<Game>(read)) : std::nullopt;
}

void LibraryPage::choose()
{
    const auto chosen = row();
    if (!chosen)
        return;
    const GameStore::Listed* game = model_ == &games_ ? &games_.game(*chosen) : collection_.gameOf(*chosen);
    if (game != nullptr && (model_ == &games_ || !game->solved)) {
        const Wording problem = session_.resume(game->path);
        notice().report(problem);
        if (problem)
            listGames();
        else
            emit gameChosen();
    } else if (const auto* sheet = std::get_if<Sheet>(&collection_.reading(*chosen))) {
        session_.start(gameOf(*sheet));
        emit gameChosen();
    } else if (const QString id = shortIdOf(collection_.reading(*chosen)); !id.isEmpty()) {
        emit fetchRequested(id);
    } else {
        emit mendRequested(std::get<ReadError>(collection_.reading(*chosen)));
    }
}

void LibraryPage::review()
{
    const auto game = chosenGame();
    if (!game)
        return;
    // Before the finish, a review tells which digits are right.
    const GameStore::Listed listed = games_.game(row().value_or(0));
    GameStore store(session_.store().folder());
    if (listed.path == session_.store().path()) {
        session_.noteAid(Aid::Check);
    } else if (auto opened = listed.solved || listed.record.aids.contains(keyOf(Aid::Check))
                                 ? std::nullopt
                                 : store.open(listed.path).game) {
        opened->record().aids << keyOf(Aid::Check);
        notice().report(store.save(*opened, listed.played));
    }
    emit reviewRequested(*game);
}

void LibraryPage::removeGame()
{
    const QString path = games_.game(row().value_or(0)).path;
    if (confirm(this, tr("Delete this game? That cannot be undone."), tr("Delete"))) {
        notice().report(session_.remove(path));
        listGames();
    }
}

void LibraryPage::render()
{
    const auto chosen = row();
    const bool mine = model_ == &games_;
    const GameStore::Listed* game = !chosen ? nullptr : mine ? &games_.game(*chosen) : collection_.gameOf(*chosen);
    heading_->setText(model_->heading());
    list_->setAccessibleName(model_->heading());
    choose_->setEnabled(chosen.has_value());
    if (game != nullptr)
        choose_->setText(!game->solved ? tr("Resume") : mine ? tr("Look at it") : tr("Play it again"));
    else if (chosen && !shortIdOf(collection_.reading(*chosen)).isEmpty())
        choose_->setText(tr("Fetch it"));
    else
        choose_->setText(chosen && std::holds_alternative<ReadError>(collection_.reading(*chosen)) ? tr("Mend it")
                                                                                                   : tr("Play it"));
    nextRepeat_->setText(tr("Next repeat (of %L1)").arg(collection_.repeatCount()));
    nextRepeat_->setVisible(!mine && collection_.repeatCount() > 0);
    review_->setText(tr("Review it"));
    review_->setVisible(mine);
    review_->setEnabled(game != nullptr && !game->problem && game->grid != game->puzzle.givens);
    remove_->setVisible(mine);
    actionTable().refresh();

    display(chosen ? model_->sceneOf(*chosen) : Scene());
    emit statusChanged();
}

} // namespace pasapas
