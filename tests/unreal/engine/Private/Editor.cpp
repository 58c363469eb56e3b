#include "AssetRegistry/AssetRegistryModule.h"
#include "AssetRegistry/IAssetRegistry.h"
#include "Editor/UnrealEdEngine.h"
#include "Engine/Blueprint.h"
#include "FileHelpers.h"
#include "Kismet2/KismetEditorUtilities.h"
#include "Misc/PackageName.h"
#include "StandIn.h"
#include "UObject/Package.h"
#include "UnrealEdGlobals.h"

UUnrealEdEngine* GUnrealEd = new UUnrealEdEngine;

IMPLEMENT_MODULE(FAssetRegistryModule, AssetRegistry)

IAssetRegistry* IAssetRegistry::Get()
{
	static IAssetRegistry Registry;
	return &Registry;
}

IAssetRegistry& FAssetRegistryModule::Get() const
{
	return *IAssetRegistry::Get();
}

void FAssetRegistryModule::AssetCreated(UObject* NewAsset)
{
	StandIn::Process().CreatedAssets.push_back(Cast<UBlueprint>(NewAsset));
}

UPackage* CreatePackage(const TCHAR* PackageName)
{
	return Cast<UPackage>(StandIn::Create(UPackage::StaticClass(), nullptr, PackageName));
}

UPackage* FindPackage(UObject*, const TCHAR* PackageName)
{
	const std::vector<UObject*> All = StandIn::AllObjects();
	const auto Found =
		std::find_if(All.begin(), All.end(), [PackageName](UObject* Each) { return Each->GetName() == PackageName; });
	return Found == All.end() ? nullptr : Cast<UPackage>(*Found);
}

bool FPackageName::DoesPackageExist(const FString& LongPackageName)
{
	const std::vector<FString>& Saved = StandIn::Process().SavedPackages;
	return std::find(Saved.begin(), Saved.end(), LongPackageName) != Saved.end();
}

UBlueprint* FKismetEditorUtilities::CreateBlueprint(UClass* ParentClass, UObject* Outer, const FName NewBPName,
	EBlueprintType, UClass* BlueprintClassType, UClass*, FName)
{
	UBlueprint* Blueprint = Cast<UBlueprint>(StandIn::Create(BlueprintClassType, Outer, NewBPName.ToString()));
	Blueprint->ParentClass = ParentClass;
	return Blueprint;
}

void FKismetEditorUtilities::CompileBlueprint(UBlueprint* BlueprintObj)
{
	BlueprintObj->GeneratedClass = StandIn::MakeBlueprint(
		StandIn::Narrow(*BlueprintObj->GetName()).append("_C").c_str(), BlueprintObj->ParentClass, nullptr);
}

bool UEditorLoadingAndSavingUtils::SavePackages(const TArray<UPackage*>& PackagesToSave, bool bOnlyDirty)
{
	for (const UPackage* Package : PackagesToSave)
	{
		if (!StandIn::Process().bReadOnlyDisk && (Package->StandInObject.bDirty || !bOnlyDirty))
		{
			StandIn::Process().SavedPackages.push_back(Package->GetName());
		}
	}
	return !StandIn::Process().bReadOnlyDisk;
}
