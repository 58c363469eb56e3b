// How the stand-in reads and writes reflected properties, to replicate them and to collect garbage.
#pragma once

#include "UObject/Object.h"
#include "UObject/SoftObjectPtr.h"

namespace StandIn
{
/** A property's value, flattened. Only what is marked UPROPERTY gets here. */
class FArchive
{
public:
	struct FItem
	{
		double Number = 0.0;
		std::u16string Text;
		UObject* Object = nullptr;
		bool operator==(const FItem& Other) const = default;
	};

	std::vector<FItem> Items;
	bool bLoading = false;
	/** Whether values are rounded as they are on their way to a client. */
	bool bNetwork = false;

	template <typename T>
	void operator()(T& Value)
	{
		if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>)
		{
			Value = static_cast<T>(static_cast<std::conditional_t<std::is_enum_v<T>, int32, T>>(
				Pass({.Number = static_cast<double>(Value)}).Number));
		}
		else if constexpr (requires { Value.StandInSerialise(*this); })
		{
			Value.StandInSerialise(*this);
		}
	}
	void operator()(FVector& Value) { Each(Value.X, Value.Y, Value.Z); }

	/** The engine sends each angle as 16 bits, which arrive as 0 to 360 degrees. */
	void operator()(FRotator& Value)
	{
		for (double* Angle : {&Value.Pitch, &Value.Yaw, &Value.Roll})
		{
			constexpr double Step = 360.0 / 65536.0;
			const double Sent = bNetwork ? static_cast<uint16>(std::llround(*Angle / Step)) * Step : *Angle;
			const double Passed = Pass({.Number = Sent}).Number;
			*Angle = bLoading ? Passed : *Angle;
		}
	}

	void operator()(FString& Value) { Value = Pass({.Text = *Value}).Text.c_str(); }
	template <typename T>
	void operator()(TObjectPtr<T>& Value)
	{
		Value.StandIn = Pass({.Object = Value.StandIn}).Object;
	}
	template <typename T>
	void operator()(TSoftObjectPtr<T>& Value)
	{
		(*this)(Value.StandIn.StandIn);
	}
	template <typename T>
	void operator()(TArray<T>& Values)
	{
		int32 Count = Values.Num();
		(*this)(Count);
		while (Values.Num() < Count)
		{
			Values.AddDefaulted_GetRef();
		}
		Values.RemoveAt(Count, Values.Num() - Count);
		for (T& Value : Values)
		{
			(*this)(Value);
		}
	}
	template <typename... Types>
	void Each(Types&... Values)
	{
		((*this)(Values), ...);
	}

private:
	FItem Pass(const FItem& Item) { return bLoading ? Items.at(Cursor++) : Items.emplace_back(Item); }

	size_t Cursor = 0;
};

struct FProperty
{
	UObject* Object;
	const char* Name;
	bool bReplicated;
	void (*Serialise)(UObject&, FArchive&);
	void (*Notify)(UObject&);
};

/** Calls Change for each object that a property points to, and keeps what it returns. */
FArchive Read(const FProperty& Property, const std::function<UObject*(UObject*)>& Change, bool bNetwork = false);
void Write(const FProperty& Property, FArchive Value);
std::vector<FProperty> PropertiesOf(UObject& Object);
}
