// Evidence: FTCHARToUTF8 in Tempo; RightChop in Kawaii and OUU; the rest in most of the plugins.
#pragma once

#include "CoreTypes.h"

namespace StandIn
{
std::string Narrow(const TCHAR* Text);
std::u16string Widen(const char* Text);

/** The letter that a format must have for this argument, and its text. */
using FArgument = std::pair<char, std::u16string>;
inline FArgument Argument(const TCHAR* Text)
{
	return {'s', Text};
}
inline FArgument Argument(int32 Number)
{
	return {'d', Widen(std::to_string(Number).c_str())};
}
std::u16string Format(const TCHAR* Pattern, const std::vector<FArgument>& Arguments);
}

/** As in the engine, comparing and searching ignore case. */
class FString
{
public:
	FString() = default;
	FString(const TCHAR* InText)
		: Text(InText)
	{
	}

	/** As in the engine, the format is a literal, and an FString is no argument. */
	template <size_t Length, typename... Types>
	static FString Printf(const TCHAR (&Pattern)[Length], Types... Arguments)
	{
		return StandIn::Format(Pattern, {StandIn::Argument(Arguments)...}).c_str();
	}

	const TCHAR* operator*() const { return Text.c_str(); }
	bool IsEmpty() const { return Text.empty(); }
	bool Contains(const TCHAR* Part) const { return Folded().find(FString(Part).Folded()) != std::u16string::npos; }
	bool StartsWith(const TCHAR* Part) const { return Folded().starts_with(FString(Part).Folded()); }
	int32 Find(const TCHAR* Part) const { return static_cast<int32>(Folded().find(FString(Part).Folded())); }
	FString ToLower() const { return Folded().c_str(); }
	FString RightChop(int32 Count) const { return Text.substr(static_cast<size_t>(Count)).c_str(); }
	FString operator+(const FString& More) const { return (Text + More.Text).c_str(); }
	void ReplaceInline(const TCHAR* From, const TCHAR* To);
	void operator+=(const TCHAR* More) { Text += More; }
	bool operator==(const FString& Other) const { return Folded() == Other.Folded(); }
	bool operator<(const FString& Other) const { return Folded() < Other.Folded(); }

private:
	std::u16string Folded() const;

	std::u16string Text;
};

class FTCHARToUTF8
{
public:
	explicit FTCHARToUTF8(const TCHAR* Text)
		: Bytes(StandIn::Narrow(Text))
	{
	}
	const ANSICHAR* Get() const { return Bytes.c_str(); }
	int32 Length() const { return static_cast<int32>(Bytes.size()); }

private:
	std::string Bytes;
};

// As in the engine, the text lasts to the end of the statement.
#define UTF8_TO_TCHAR(Text) (StandIn::Widen(Text).c_str())

enum EName
{
	NAME_None
};

class FName
{
public:
	FName(EName = NAME_None) {}
	FName(const TCHAR* InText)
		: Text(InText)
	{
	}
	FName(const ANSICHAR* InText)
		: Text(UTF8_TO_TCHAR(InText))
	{
	}
	bool IsNone() const { return Text.IsEmpty(); }
	FString ToString() const { return Text; }
	bool operator==(const FName& Other) const { return Text == Other.Text; }

private:
	FString Text;
};

class FText
{
public:
	static FText FromString(const FString& String) { return FText(String); }
	const FString& ToString() const { return Text; }

private:
	explicit FText(const FString& String)
		: Text(String)
	{
	}
	FString Text;
};
