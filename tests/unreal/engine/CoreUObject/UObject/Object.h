// Evidence: Epic's reference for IsDataValid; public game code for PreSave; the rest in most of the plugins.
#pragma once

#include "UObject/ObjectMacros.h"
#include "UObject/ObjectPtr.h"
#include "UObject/WeakObjectPtrTemplates.h"

class FDataValidationContext;
class FLifetimeProperty;
class FObjectPreSaveContext;
class UWorld;
struct FPropertyChangedEvent;

enum class EDataValidationResult : uint8
{
	Invalid,
	Valid,
	NotValidated
};

namespace StandIn
{
UObject* Create(UClass* Class, UObject* Outer, const FString& Name = {});
bool IsA(const UObject* Object, const UClass* Class);
UObject* DefaultOf(UClass* Class);
}

class UObject
{
public:
	UObject();
	UObject(const UObject&) = delete;
	virtual ~UObject();
	static UClass* StaticClass();

	UClass* GetClass() const { return StandInObject.Class; }
	UObject* GetOuter() const { return StandInObject.Outer; }
	FName GetFName() const { return *StandInObject.Name; }
	FString GetName() const { return StandInObject.Name; }
	FString GetPathName() const;
	bool IsTemplate() const { return StandInObject.bTemplate; }
	bool MarkPackageDirty() const;
	bool Modify(bool bAlwaysMarkDirty = true) { return MarkPackageDirty(); }
	virtual UWorld* GetWorld() const { return GetOuter() ? GetOuter()->GetWorld() : nullptr; }
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {}
	virtual void PreSave(FObjectPreSaveContext SaveContext);
#if WITH_EDITOR
	virtual EDataValidationResult IsDataValid(FDataValidationContext& Context) const
	{
		return EDataValidationResult::NotValidated;
	}
	virtual void PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent) {}
#endif

	template <typename T>
	T* CreateDefaultSubobject(FName Name)
	{
		StandIn::Require(StandInObject.bConstructing, "a default subobject was made outside a constructor");
		return static_cast<T*>(StandIn::Create(T::StaticClass(), this, Name.ToString()));
	}

	virtual void StandInProperties(std::vector<StandIn::FProperty>& Properties) {}
	struct
	{
		UClass* Class;
		UObject* Outer;
		FString Name;
		int32 Serial;
		bool bTemplate;
		bool bConstructing;
		bool bGarbage;
		bool bDirty;
	} StandInObject = {};
};

class UClass : public UObject
{
public:
	struct
	{
		UClass* Parent;
		UObject* (*Construct)();
		/** What a Blueprint adds to each actor as it is spawned. */
		std::function<void(UObject*)> ConstructionScript;
		UObject* Default;
	} StandInClass = {};
};

inline bool IsValid(const UObject* Object)
{
	return Object && !Object->StandInObject.bGarbage;
}

inline FString GetNameSafe(const UObject* Object)
{
	return Object ? Object->GetName() : FString(TEXT("None"));
}

template <typename To, typename From>
auto* Cast(From* Object)
{
	using Result = std::conditional_t<std::is_const_v<From>, const To, To>;
	const UObject* Base = Object;
	return StandIn::IsA(Base, To::StaticClass()) ? static_cast<Result*>(const_cast<UObject*>(Base)) : nullptr;
}

template <typename To, typename From>
To* Cast(const TObjectPtr<From>& Object)
{
	return Cast<To>(Object.Get());
}

template <typename T>
T* NewObject(UObject* Outer = nullptr)
{
	return static_cast<T*>(StandIn::Create(T::StaticClass(), Outer));
}

template <typename T>
T* GetMutableDefault()
{
	return static_cast<T*>(StandIn::DefaultOf(T::StaticClass()));
}

template <typename T>
const T* GetDefault()
{
	return GetMutableDefault<T>();
}
