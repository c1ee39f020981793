#include "ui/library/collection_model.h"

#include "core/explain/boards.h"
#include "core/setter/repeats.h"

namespace pasapas {

void CollectionModel::load(const QString& name, std::vector<Reading> readings)
{
    beginResetModel();
    job_.cancel();
    name_ = name;
    readings_ = std::make_shared<std::vector<Reading>>(std::move(readings));
    unreadable_ = static_cast<int>(std::ranges::count_if(
        *readings_, [](const Reading& r) { return std::holds_alternative<ReadError>(r) && shortIdOf(r).isEmpty(); }));
    rated_.clear();
    wanted_.clear();
    repeats_.clear();
    endResetModel();
    findRepeats();
}

void CollectionModel::findRepeats()
{
    comparing_.start(
        [readings = readings_](const std::stop_token& stop) {
            Repeats seen;
            std::map<int, int> repeats;
            for (int row = 0; row < std::ssize(*readings) && !stop.stop_requested(); ++row)
                if (const auto* sheet = std::get_if<Sheet>(&(*readings)[row]))
                    if (const Repeats::Earlier* earlier = seen.add(row, sheet->puzzle))
                        repeats[row] = static_cast<int>(earlier->number);
            return repeats;
        },
        [this](std::map<int, int> repeats) {
            repeats_ = std::move(repeats);
            emit repeatsFound();
        });
}

int CollectionModel::nextRepeat(int row) const
{
    const auto next = repeats_.upper_bound(row);
    return next != repeats_.end() ? next->first : repeats_.empty() ? row : repeats_.begin()->first;
}

void CollectionModel::setGames(std::vector<GameStore::Listed> games)
{
    games_.clear();
    for (GameStore::Listed& game : games)
        if (const std::string line = game.puzzle.line(); !game.problem && (game.solved || !games_.contains(line)))
            games_[line] = std::move(game);
}

const GameStore::Listed* CollectionModel::gameOf(int row) const
{
    const auto* sheet = std::get_if<Sheet>(&reading(row));
    const auto found = sheet != nullptr ? games_.find(sheet->puzzle.line()) : games_.end();
    return found != games_.end() && found->second.puzzle == sheet->puzzle ? &found->second : nullptr;
}

Scene CollectionModel::sceneOf(int row) const
{
    if (const auto* sheet = std::get_if<Sheet>(&reading(row)))
        return sheet->entries.empty() ? Scene(sheet->puzzle) : Scene(sheet->puzzle, sheet->grid());
    return Scene(std::get<ReadError>(reading(row)).salvage.value_or(Puzzle()));
}

QString CollectionModel::titleOf(int row) const
{
    const auto* sheet = std::get_if<Sheet>(&reading(row));
    const QString number = tr("Puzzle %L1").arg(row + 1);
    if (const QString id = shortIdOf(reading(row)); !id.isEmpty())
        return dotted({number, id});
    return sheet != nullptr ? dotted({number, Boards::name(sheet->puzzle.rules->plan()), sheet->title, sheet->author})
                            : dotted({number, tr("Unreadable")});
}

QString CollectionModel::detailOf(int row) const
{
    if (const auto* error = std::get_if<ReadError>(&reading(row)))
        return error->message();
    QString rating = QStringLiteral("…");
    if (const auto found = rated_.find(row); found != rated_.end()) {
        const Rated& rated = found->second;
        rating = rated.solutions.unique() ? Names::grade(rated.difficulty.grade, rated.difficulty.tenths)
                                          : Names::solutions(rated.solutions);
    } else {
        // Rows that have long scrolled by are forgotten, and asked for again if they return.
        constexpr std::size_t remembered = 64;
        std::erase(wanted_, row);
        wanted_.push_back(row);
        if (wanted_.size() > remembered)
            wanted_.erase(wanted_.begin());
        emit ratingWanted();
    }
    const GameStore::Listed* game = gameOf(row);
    const auto repeat = repeats_.find(row);
    return dotted({rating, repeat != repeats_.end() ? tr("The same as puzzle %L1").arg(repeat->second + 1) : QString(),
                   game != nullptr ? progressOf(*game) : QString()});
}

void CollectionModel::rateNext()
{
    std::erase_if(wanted_, [this](int row) { return rated_.contains(row); });
    if (job_.running() || wanted_.empty())
        return;
    const int row = wanted_.back();
    job_.start(
        [puzzle = std::get<Sheet>(reading(row)).puzzle](const std::stop_token& stop) {
            const Solutions solutions = findSolutions(puzzle, 2, stop);
            return Rated{solutions, solutions.unique() ? difficultyOf(puzzle, stop) : Difficulty()};
        },
        [this, row](const Rated& rated) {
            rated_[row] = rated;
            emit rowRated();
            rateNext();
        });
}

} // namespace pasapas
