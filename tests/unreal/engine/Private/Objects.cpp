#include "StandIn.h"
#include "StandInProperties.h"
#include "UObject/ConstructorHelpers.h"

namespace
{
/** By serial number, which is never used again. */
std::vector<UObject*>& Objects()
{
	static std::vector<UObject*>& All = *new std::vector<UObject*>(1);
	return All;
}

std::map<std::string, UClass*>& Classes()
{
	static std::map<std::string, UClass*> All;
	return All;
}

/** Create hands these to the constructor, which can already use them in the engine too. */
decltype(UObject::StandInObject)& Pending()
{
	static decltype(UObject::StandInObject) Identity = {};
	return Identity;
}
}

UObject::UObject()
	: StandInObject(std::exchange(Pending(), {}))
{
	StandInObject.Serial = static_cast<int32>(Objects().size());
	Objects().push_back(this);
}

UObject::~UObject()
{
	Objects()[StandInObject.Serial] = nullptr;
}

UClass* UObject::StaticClass()
{
	static UClass* Found = StandIn::FindOrAddClass("UObject", nullptr, [] { return new UObject; });
	return Found;
}

FString UObject::GetPathName() const
{
	// An actor that is placed under a whole path stands for one in a streamed level.
	return GetOuter() && !GetName().StartsWith(TEXT("/"))
		? FString::Printf(TEXT("%s.%s"), *GetOuter()->GetPathName(), *GetName())
		: GetName();
}

bool UObject::MarkPackageDirty() const
{
	return GetOuter() ? GetOuter()->MarkPackageDirty() : (const_cast<UObject*>(this)->StandInObject.bDirty = true);
}

UClass* StandIn::FindOrAddClass(const char* Name, UClass* Parent, UObject* (*Construct)())
{
	UClass*& Class = Classes()[Name];
	if (!Class)
	{
		Pending().Name = Widen(Name + 1).c_str();
		Class = new UClass;
		Class->StandInClass = {.Parent = Parent, .Construct = Construct};
	}
	return Class;
}

UClass* StandIn::MakeBlueprint(const char* Name, UClass* Parent, std::function<void(UObject*)> ConstructionScript)
{
	UClass* Class = FindOrAddClass((std::string("A") + Name).c_str(), Parent, Parent->StandInClass.Construct);
	Class->StandInClass.ConstructionScript = std::move(ConstructionScript);
	return Class;
}

std::vector<UClass*> StandIn::AllClasses()
{
	std::vector<UClass*> All;
	for (const auto& [Name, Class] : Classes())
	{
		All.push_back(Class);
	}
	return All;
}

std::vector<UObject*> StandIn::AllObjects()
{
	std::vector<UObject*> All = Objects();
	std::erase(All, nullptr);
	return All;
}

UObject* StandIn::Create(UClass* Class, UObject* Outer, const FString& Name)
{
	const FString Numbered = FString::Printf(TEXT("%s_%d"), *Class->GetName(), static_cast<int32>(Objects().size()));
	Pending() = {.Class = Class, .Outer = Outer, .Name = Name.IsEmpty() ? Numbered : Name, .bConstructing = true};
	UObject* Object = Class->StandInClass.Construct();
	Object->StandInObject.bConstructing = false;
	return Object;
}

bool StandIn::IsA(const UObject* Object, const UClass* Class)
{
	const UClass* Each = Object ? Object->GetClass() : nullptr;
	while (Each && Each != Class)
	{
		Each = Each->StandInClass.Parent;
	}
	return Each != nullptr;
}

UObject* StandIn::DefaultOf(UClass* Class)
{
	UObject*& Default = Class->StandInClass.Default;
	if (!Default)
	{
		Default = Create(Class, nullptr);
		Default->StandInObject.bTemplate = true;
	}
	return Default;
}

int32 StandIn::SerialOf(const UObject* Object)
{
	return Object ? Object->StandInObject.Serial : 0;
}

UObject* StandIn::Resolve(int32 Serial)
{
	return IsValid(Objects()[Serial]) ? Objects()[Serial] : nullptr;
}

UObject* StandIn::LoadEngineAsset(UClass* Class, const FString& Path)
{
	static std::map<FString, UObject*> Assets = {{TEXT("/Engine/BasicShapes/Sphere.Sphere"), nullptr},
		{TEXT("/Engine/BasicShapes/Cube.Cube"), nullptr}, {TEXT("/Engine/BasicShapes/Cylinder.Cylinder"), nullptr},
		{TEXT("/Engine/BasicShapes/BasicShapeMaterial.BasicShapeMaterial"), nullptr}};
	Require(Assets.contains(Path), "a constructor wants an asset that the engine lacks");
	return Assets[Path] = Assets[Path] ? Assets[Path] : Create(Class, nullptr, Path);
}

std::vector<StandIn::FProperty> StandIn::PropertiesOf(UObject& Object)
{
	std::vector<FProperty> Properties;
	Object.StandInProperties(Properties);
	return Properties;
}

StandIn::FArchive StandIn::Read(
	const FProperty& Property, const std::function<UObject*(UObject*)>& Change, bool bNetwork)
{
	FArchive Value;
	Value.bNetwork = bNetwork;
	Property.Serialise(*Property.Object, Value);
	for (FArchive::FItem& Item : Value.Items)
	{
		Item.Object = Item.Object ? Change(Item.Object) : nullptr;
	}
	return Value;
}

void StandIn::Write(const FProperty& Property, FArchive Value)
{
	Value.bLoading = true;
	Property.Serialise(*Property.Object, Value);
}

void StandIn::CollectGarbage()
{
	// An outer is always older than what it holds, so one pass reaches everything.
	std::vector<UObject*> Garbage;
	for (UObject* Object : AllObjects())
	{
		if (!IsValid(Object) || (Object->GetOuter() && !IsValid(Object->GetOuter())))
		{
			Object->StandInObject.bGarbage = true;
			Garbage.push_back(Object);
		}
	}
	if (Garbage.empty())
	{
		return;
	}
	for (UObject* Object : AllObjects())
	{
		for (const FProperty& Property : PropertiesOf(*Object))
		{
			Write(Property, Read(Property, [](UObject* Target) { return IsValid(Target) ? Target : nullptr; }));
		}
	}
	for (UObject* Object : Garbage)
	{
		delete Object;
	}
}
