// What the header tool's output rests on. `cargo xtask unreal-check` plays that tool, and writes each .generated.h.
#pragma once

#include "CoreMinimal.h"

#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)

// As in the engine, a body is found by the last generated header that was included, and by its line.
#define STAND_IN_JOIN(File, Line) File##_##Line##_GENERATED_BODY
#define STAND_IN_BODY(File, Line) STAND_IN_JOIN(File, Line)
#define GENERATED_BODY() STAND_IN_BODY(CURRENT_FILE_ID, __LINE__)

namespace StandIn
{
class FArchive;
struct FProperty;

UClass* FindOrAddClass(const char* Name, UClass* Parent, UObject* (*Construct)());

/** What a dynamic delegate is here: runs listen with lambdas, where a Blueprint would bind an event. */
template <typename... Types>
class TEvent
{
public:
	void Broadcast(Types... Arguments) const
	{
		for (const auto& Listener : std::vector(StandIn))
		{
			Listener(Arguments...);
		}
	}

	std::vector<std::function<void(Types...)>> StandIn;
};
}

#define STAND_IN_CLASS(Class, Parent)                                                                                  \
public:                                                                                                                \
	using Super = Parent;                                                                                              \
	static UClass* StaticClass()                                                                                       \
	{                                                                                                                  \
		static UClass* Found =                                                                                         \
			::StandIn::FindOrAddClass(#Class, Parent::StaticClass(), []() -> UObject* { return new Class; });          \
		return Found;                                                                                                  \
	}

// Evidence: Flow, Cesium.
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) using Name = StandIn::TEvent<>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, NameA) using Name = StandIn::TEvent<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, NameA, B, NameB) using Name = StandIn::TEvent<A, B>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, A, NameA, B, NameB, C, NameC)                             \
	using Name = StandIn::TEvent<A, B, C>
