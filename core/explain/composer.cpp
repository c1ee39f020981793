#include "core/explain/composer.h"

#include "core/explain/kinds.h"

#include <QHash>

#include <utility>

namespace pasapas {
namespace {

Role roleNamed(QStringView name)
{
    static const QHash<QString, Role> roles{
        {QStringLiteral("row"), Role::Row},       {QStringLiteral("column"), Role::Column},
        {QStringLiteral("box"), Role::Box},       {QStringLiteral("extra"), Role::Extra},
        {QStringLiteral("placed"), Role::Placed}, {QStringLiteral("removed"), Role::Removed},
        {QStringLiteral("guess"), Role::Guess},   {QStringLiteral("clash"), Role::Clash},
        {QStringLiteral("true"), Role::True},     {QStringLiteral("false"), Role::False},
        {QStringLiteral("first"), Role::First},   {QStringLiteral("second"), Role::Second},
        {QStringLiteral("third"), Role::Third},   {QStringLiteral("fourth"), Role::Fourth}};
    return roles.value(name.toString(), Role::Strong);
}

/// Turns "in [box 5]" into plain words around a marked span.
Text bracketed(const QString& pattern, Span marked)
{
    const qsizetype open = pattern.indexOf(u'[');
    const qsizetype close = pattern.indexOf(u']');
    marked.words = pattern.mid(open + 1, close - open - 1).replace(u' ', QChar::Nbsp);
    Text text(pattern.left(open));
    text.append(std::move(marked));
    text.append({pattern.mid(close + 1)});
    return text;
}

Text single(Span span)
{
    Text text;
    text.append(std::move(span));
    return text;
}

void extend(Text& text, const Text& more)
{
    for (const Span& span : more.spans())
        text.append(span);
}

} // namespace

Text Composer::sentence(const QString& pattern, std::initializer_list<Word> words) const
{
    const Text lower = phrase(pattern, words);
    Text text;
    for (Span span : lower.spans()) {
        // A cell's name keeps its case: r2c9.
        if (text.empty() && (span.words.size() < 2 || !span.words[1].isDigit()))
            span.words[0] = span.words[0].toUpper();
        text.append(std::move(span));
    }
    return text;
}

Text Composer::phrase(const QString& pattern, std::initializer_list<Word> words) const
{
    Text text;
    QString before; // The pattern's own words since the last gap.
    for (qsizetype at = 0; at < pattern.size();) {
        const QChar next = pattern[at];
        const qsizetype close = next == u'{'   ? pattern.indexOf(u'}', at)
                                : next == u'[' ? pattern.indexOf(u']', at)
                                               : -1;
        if (close < 0) {
            qsizetype end = at + 1;
            while (end < pattern.size() && pattern[end] != u'{' && pattern[end] != u'[')
                ++end;
            before += pattern.mid(at, end - at);
            at = end;
            continue;
        }
        const QStringView inside = QStringView(pattern).mid(at + 1, close - at - 1);
        Text filled;
        if (next == u'{') {
            filled = fill(inside, words);
        } else {
            const qsizetype bar = inside.indexOf(u'|');
            const Text run = phrase(inside.mid(bar + 1).toString(), words);
            Span marked{run.plain(), roleNamed(inside.left(bar))};
            for (const Span& span : run.spans())
                marked.cells |= span.cells;
            filled.append(std::move(marked));
        }
        // A conjunction of the pattern changes before row I, as a list's does.
        if (const QString first = filled.plain(); first.startsWith(u'I') && before.endsWith(u' ' + tr("and") + u' '))
            before = before.chopped(tr("and").size() + 1) + wordFor(Joint::And, first) + u' ';
        text.append({std::exchange(before, {})});
        extend(text, filled);
        at = close + 1;
    }
    text.append({before});
    return text;
}

Text Composer::fill(QStringView gap, std::initializer_list<Word> words) const
{
    const auto parts = gap.split(u' ');
    const auto asks = [&parts](QStringView form) { return parts.contains(form); };
    const Form form = asks(u"in") ? Form::In : asks(u"of") ? Form::Of : asks(u"the") ? Form::The : Form::Bare;
    const Joint joint = asks(u"nor") ? Joint::Nor : asks(u"or") ? Joint::Or : Joint::And;
    for (const Word& word : words)
        if (parts.last() == QLatin1String(word.name)) {
            const auto* houses = std::get_if<std::vector<HouseId>>(&word.value);
            const auto together =
                houses != nullptr && joint == Joint::And ? housesTogether(*houses, form) : std::nullopt;
            return together ? *together : list(items(word, form), joint);
        }
    // Left showing, so that a test or a reader notices the translation's mistake.
    return Text(u'{' + gap.toString() + u'}');
}

std::vector<Text> Composer::items(const Word& word, Form form) const
{
    std::vector<Text> items;
    std::visit(
        [&](const auto& value) {
            if constexpr (requires { value.begin(); }) {
                for (const auto& member : value)
                    items.push_back(item(member, form, word.role));
            } else {
                items.push_back(item(value, form, word.role));
            }
        },
        word.value);
    return items;
}

Text Composer::item(Cell cell, Form form, Role role) const
{
    const QString name = Names::cell(rules_, cell, notation_);
    if (form != Form::Of)
        return single({name, role, {cell}});
    // The names of these letters begin with a vowel sound in Catalan: a, e, efa, hac, i, ela, ema, ena, o, erra.
    const bool elides = QStringView(u"AEFHILMNOr").contains(name.front());
    //: A cell within a sentence. The part in brackets is coloured.
    return bracketed((elides ? tr("of [%1]", "a cell such as A1") : tr("of [%1]", "a cell such as B1")).arg(name),
                     {{}, role, {cell}});
}

Text Composer::item(Candidate candidate, Form form, Role role) const
{
    if (form == Form::Bare)
        return single({QStringLiteral("%1\u00a0=\u00a0%2")
                           .arg(Names::cell(rules_, candidate.cell, notation_))
                           .arg(candidate.digit.value()),
                       role,
                       {candidate.cell}});
    //: A candidate, within a sentence: "the 5 in A1".
    const QString the = tr("{the digit} in {cell}");
    //: A candidate, within a sentence: "of the 5 in A1".
    const QString of = tr("{of digit} in {cell}");
    return phrase(form == Form::Of ? of : the, {{"digit", candidate.digit, role}, {"cell", candidate.cell, role}});
}

Text Composer::item(HouseId id, Form form, Role /*role*/) const
{
    const House& house = rules_.house(id);
    return houseItem(house.kind, house.number, house.cells, form);
}

std::optional<Text> Composer::housesTogether(const std::vector<HouseId>& ids, Form form) const
{
    if (ids.size() < 2)
        return std::nullopt;
    const HouseKind kind = rules_.house(ids.front()).kind;
    std::vector<Text> coordinates;
    for (const HouseId id : ids) {
        const House& house = rules_.house(id);
        if (house.kind != kind)
            return std::nullopt;
        coordinates.push_back(single({coordinateOf(kind, house.number), roleOf(kind), house.cells}));
    }
    const auto pick = [&](const QString& the, const QString& in, const QString& of) {
        return phrase(form == Form::In ? in : form == Form::Of ? of : the, {{"list", coordinates}});
    };
    switch (kind) {
    //: Several houses within a sentence. {list} reads "1, 2 and 5".
    case HouseKind::Box: return pick(tr("boxes {list}"), tr("in boxes {list}"), tr("of boxes {list}"));
    case HouseKind::Row: return pick(tr("rows {list}"), tr("in rows {list}"), tr("of rows {list}"));
    case HouseKind::Column: return pick(tr("columns {list}"), tr("in columns {list}"), tr("of columns {list}"));
    default: return std::nullopt;
    }
}

QString Composer::coordinateOf(HouseKind kind, int number) const
{
    return kind == HouseKind::Row ? Names::row(number - 1, notation_) : QString::number(number);
}

Text Composer::houseItem(HouseKind kind, int number, const CellSet& cells, Form form) const
{
    return bracketed(housePattern(kind, form).replace(QStringLiteral("%1"), coordinateOf(kind, number)),
                     {{}, roleOf(kind), cells});
}

Text Composer::item(RelationId id, Form form, Role role) const
{
    const Relation& sum = rules_.relation(id);
    // A rule of the whole board has no cells to be named by, and its sums are lines.
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column, HouseKind::Diagonal})
        for (int number = 1; number <= rules_.size() && rules_.plan().constraint(sum.origin).cells.empty(); ++number)
            if (rules_.line(kind, number) == sum.area)
                return houseItem(kind, number, sum.area, form);
    return item(sum.origin, form, role);
}

Text Composer::item(ConstraintId id, Form form, Role /*role*/) const
{
    const Constraint& constraint = rules_.plan().constraint(id);
    const auto& [the, in, of] = constraint.kind->naming;
    QString pattern = Kinds::translated(form == Form::In ? in : form == Form::Of ? of : the);
    if (!constraint.cells.empty())
        pattern.replace(QStringLiteral("%1"), Names::cell(rules_, constraint.cells.front(), notation_));
    return bracketed(pattern, {{}, Role::Extra, constraint.area()});
}

Text Composer::item(int number, Form /*form*/, Role role)
{
    return single({QString::number(number), role});
}

QString Composer::housePattern(HouseKind kind, Form form)
{
    const auto pick = [form](const QString& the, const QString& in, const QString& of) {
        return form == Form::In ? in : form == Form::Of ? of : the;
    };
    switch (kind) {
    //: A house within a sentence, with its article. The part in brackets is coloured.
    case HouseKind::Box: return pick(tr("[box %1]"), tr("in [box %1]"), tr("of [box %1]"));
    case HouseKind::Row: return pick(tr("[row %1]"), tr("in [row %1]"), tr("of [row %1]"));
    case HouseKind::Column: return pick(tr("[column %1]"), tr("in [column %1]"), tr("of [column %1]"));
    case HouseKind::Diagonal: return pick(tr("[diagonal %1]"), tr("in [diagonal %1]"), tr("of [diagonal %1]"));
    case HouseKind::Square: return pick(tr("[the square]"), tr("in [the square]"), tr("of [the square]"));
    case HouseKind::Region:
        return pick(tr("[extra region %1]"), tr("in [extra region %1]"), tr("of [extra region %1]"));
    case HouseKind::Group:
        return pick(tr("[disjoint group %1]"), tr("in [disjoint group %1]"), tr("of [disjoint group %1]"));
    }
    return {};
}

Text Composer::item(Digit digit, Form form, Role role)
{
    const bool elides = digit.value() == 1 || digit.value() == 11;
    QString pattern = QStringLiteral("[%1]");
    if (form == Form::Of)
        //: A digit within a sentence. The part in brackets is coloured.
        pattern = elides ? tr("of the [%1]", "1 or 11") : tr("of the [%1]");
    else if (form != Form::Bare)
        pattern = elides ? tr("the [%1]", "1 or 11") : tr("the [%1]");
    return bracketed(pattern.arg(digit.value()), {{}, role});
}

Text Composer::item(const Text& text, Form /*form*/, Role /*role*/)
{
    return text;
}

bool Composer::isList(const Text& item)
{
    const QStringList words = item.plain().split(u' ');
    return words.size() > 2 && std::ranges::any_of(std::array{Joint::And, Joint::Or, Joint::Nor}, [&](Joint joint) {
               return std::ranges::adjacent_find(words, [joint](const QString& word, const QString& next) {
                          return word == wordFor(joint, next);
                      }) != words.end();
           });
}

QString Composer::wordFor(Joint joint, const QString& next)
{
    if (joint == Joint::Nor)
        //: Before the last item of a list.
        return tr("or", "after a negation");
    if (joint == Joint::And)
        //: Before the last item of a list.
        return next.startsWith(u'I') ? tr("and", "before a cell of row I") : tr("and");
    const bool soundsO = next.startsWith(u'O') || next.startsWith(u'8') || next.startsWith(u"11");
    //: Before the last item of a list.
    return soundsO ? tr("or", "before 8, 11 or a cell of row O") : tr("or");
}

Text Composer::list(const std::vector<Text>& items, Joint joint)
{
    Text text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0 && index + 1 < items.size()) {
            text.append({QStringLiteral(", ")});
        } else if (index > 0) {
            const QString word = u' ' + wordFor(joint, items[index].plain()) + u' ';
            // An item that is itself a list ends with a comma, or the two would run together.
            text.append({isList(items[index - 1]) ? u',' + word : word});
        }
        extend(text, items[index]);
    }
    return text;
}

} // namespace pasapas
